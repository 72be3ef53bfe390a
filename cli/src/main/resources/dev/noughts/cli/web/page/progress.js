// What the browser keeps of a person's progress in each game.

import { state } from "./state.js";

/** @param {string} game */
export function opponentFor(game) {
  const kept = localStorage.getItem(`opponent:${game}`) ?? "";
  return state.gallery?.seats.includes(kept) ? kept : (state.gallery?.firstOpponent ?? "best");
}

/**
 * @param {string} game
 * @param {string} seat
 */
export function keepOpponent(game, seat) {
  localStorage.setItem(`opponent:${game}`, seat);
}

/** @param {string} game */
export function lessonsHad(game) {
  return Number(localStorage.getItem(`lessons:${game}`)) || 0;
}

/**
 * @param {string} game
 * @param {number} lesson
 */
export function keepLesson(game, lesson) {
  localStorage.setItem(`lessons:${game}`, String(Math.max(lesson, lessonsHad(game))));
}
