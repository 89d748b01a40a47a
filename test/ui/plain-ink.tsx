// A small Ink program that knows nothing of the game, for a test to bundle and run in a real terminal.
import { Box, Text } from "ink";
import { show } from "../../src/ui/terminal/show.tsx";
import { Terminal } from "../../src/ui/terminal/terminal.ts";

const Broken = () => {
  throw new Error("A component broke");
};
const app = (
  <Box borderStyle="round" width={24} justifyContent="space-between">
    <Text>Plain text</Text>
    <Text color="red" underline>
      red
    </Text>
    {process.argv.includes("broken") && <Broken />}
  </Box>
);
const terminal = new Terminal(process.stdin, process.stdout, { ascii: false, colour: true });
process.stdin.resume();
show(app, terminal, () => {}).catch(({ message }) => console.log(`Caught: ${message}`));
