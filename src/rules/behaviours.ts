// Every trait, kind of condition and effect verb. Each defines itself, so that the rules it calls can call its hooks.
import "./traits/attacks.ts";
import "./traits/defences.ts";
import "./traits/grips.ts";
import "./traits/movement.ts";
import "./traits/powers.ts";
import "./traits/tempers.ts";
