// Every trait, kind of condition and effect verb. Each defines itself, so that the rules it calls can call its hooks.
import "./conditions/kinds.ts";
import "./conditions/compulsions.ts";
import "./effects/verbs/branches.ts";
import "./effects/verbs/contents.ts";
import "./effects/verbs/creatures.ts";
import "./effects/verbs/layout.ts";
import "./effects/verbs/party.ts";
import "./effects/verbs/trials.ts";
import "./traits/attacks.ts";
import "./traits/defences.ts";
import "./traits/grips.ts";
import "./traits/guises.ts";
import "./traits/movement.ts";
import "./traits/powers.ts";
import "./traits/tempers.ts";
import "./talents/deeds.ts";
import "./villain/stages.ts";
