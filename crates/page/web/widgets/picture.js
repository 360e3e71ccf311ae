// The position on the board, saved as a line drawing.

import { get } from "../backend/index.js";
import { saveFile } from "../backend/save-file.js";
import { onPress } from "../shell/gestures.js";

/** @param {import("./play-area.js").PlayArea} area */
export function offerPicture(area) {
  onPress("save-picture", async () => {
    const { voice, position, board } = area;
    const { svg } = await get("picture", { rules: voice.rules, position, near: board.near });
    saveFile("mankala.svg", new Blob([svg], { type: "image/svg+xml" }));
  });
}
