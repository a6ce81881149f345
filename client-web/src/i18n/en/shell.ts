export const shell = {
  howToPlay: "How to play",
  language: "Language",
  privacy: "Privacy",
  notFoundTitle: "Page not found",
  notFound: "There is nothing at this address. If someone sent you a link, check that you have all of it.",
  crashTitle: "Something went wrong",
  crash: "This page ran into a fault. Your games are safe: reload to go on.",
  notLoadedTitle: "This page could not be loaded",
  archive: { title: "Archive", tabs: { public: "Public games", mine: "My games", position: "By position" } },
};
