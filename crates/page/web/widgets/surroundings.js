// What the board needs from this page: its words, sounds and look, and the user's speed.

import { onPreferences, preferred } from "../backend/preferences.js";
import { Pace } from "../board/pace.js";
import { look } from "../shell/look.js";
import { sound } from "../shell/sound.js";
import { say, stones } from "../shell/words.js";

/** @type {import("../board/types.js").Surroundings} */
export const surroundings = { say, stones, sound, look, onChange: onPreferences };

/** @param {() => boolean} isTimed if so it is never slow, as a clock allows only for the usual speed */
export function newPace(isTimed = () => false) {
  return new Pace(() => {
    const speed = Number(preferred("speed"));
    return isTimed() && speed > 0 ? Math.max(speed, 1) : speed;
  });
}
