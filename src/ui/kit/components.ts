export { Field } from "./field.tsx";
export { Line, Lines, Paragraphs, Rule } from "./lines.tsx";
export { Menu, measureMenu } from "./menu.tsx";
export { MenuPage } from "./menu-page.tsx";
export { Page, Poster, posterWidth } from "./page.tsx";
export { Pager } from "./pager.tsx";
export { Screens } from "./screens.tsx";
export { SearchPage } from "./search-page.tsx";
