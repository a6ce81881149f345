import { LabelDialog } from "../saved/LabelDialog";
import { useGames } from "../saved/useGames";

/** Gives a saved game a name and a group. */
export function NameGame({ id, onClose }: { id: string; onClose: () => void }) {
  const games = useGames() ?? [];
  const game = games.find((game) => game.id === id);
  const groups = [...new Set(games.map(({ group }) => group))].filter(Boolean).sort();
  return game ? <LabelDialog games={[game]} groups={groups} onClose={onClose} /> : null;
}
