/** One page that needs nothing else, and runs no script. `title` and `body` are already HTML. */
export const htmlPage = (title: string, style: string, body: string[]): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${style}</style>
${body.join("\n")}
</html>
`;

interface PageSection {
  id: string;
  title: string;
  body: string;
}

/** A line of links, and then the sections that they lead to. */
export const linkedSections = (sections: PageSection[]): string[] => [
  `<nav>${sections.map(({ id, title }) => `<a href="#${id}">${title}</a>`).join(" | ")}</nav>`,
  sections.map(({ id, title, body }) => `<h2 id="${id}">${title}</h2>\n${body}`).join("\n"),
];
