export const record = {
  kinds: { free: "Free placement", other: "Other games" },
  noResult: "No result",
  tie: "Tie",
};
