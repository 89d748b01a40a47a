export { useField } from "./field.tsx";
export { useIsOnTop, useScreens } from "./screens.tsx";
export { type Size, SMALLEST, useDisplay, useRedraw } from "./use-display.ts";
export { useKeys } from "./use-keys.ts";
export { goesBack, type MenuItem, type MenuState, numberKey, useMenu } from "./use-menu.ts";
