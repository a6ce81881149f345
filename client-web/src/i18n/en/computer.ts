export const computer = {
  name: "Computer",
  play: "Play the computer",
  seat: "Seat the computer",
  strength: "Strength",
  exactStrength: "Exact strength",
  ofStrength: (strength: number) => `Strength ${strength}`,
  levels: { beginner: "Beginner", casual: "Casual", strong: "Strong", master: "Master" },
  style: "Style",
  styles: { normal: "Normal", aggressive: "Aggressive", defensive: "Defensive", troll: "Troll" },
  styleHints: {
    normal: "Plays the best move that it sees.",
    aggressive: "Prefers to attack.",
    defensive: "Prefers to block.",
    troll: "Plays for a draw, and wins only if it must.",
  },
  thinking: "The computer is thinking…",
};
