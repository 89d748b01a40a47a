// A folder imports only from the layers before its own. Folders that share a layer stay apart.
const layers = [
  ["base"],
  ["dice"],
  ["content"],
  ["rules"],
  ["dm"],
  ["bot", "store", "import", "export"],
  ["play", "lab"],
  ["ui"],
  ["cli"],
];

const layerRules = layers.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-earlier-layers`,
    severity: "error",
    from: { path: `^src/${folder}/` },
    to: { path: "^src/", pathNot: `^src/(${[folder, ...layers.slice(0, index).flat()].join("|")})/` },
  })),
);

module.exports = {
  forbidden: [
    ...layerRules,
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-missing-modules",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "^\\.", couldNotResolve: true },
    },
    {
      name: "rules-do-no-io",
      severity: "error",
      from: { path: "^src/(rules|dm|bot)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "react-stays-in-ui",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/ui/" },
      to: { path: "node_modules/(react|ink)/" },
    },
    {
      name: "one-door-to-the-dm",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/dm/" },
      to: { path: "^src/dm/", pathNot: "^src/dm/(dm|oracle)\\.ts$" },
    },
    {
      name: "players-go-through-the-dm",
      severity: "error",
      from: { path: "^src/(bot|play|ui|cli)/" },
      to: { path: "^src/rules/", pathNot: "^src/rules/(geometry|load-packs)\\.ts$" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
