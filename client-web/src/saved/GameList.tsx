import {
  CloudUpload,
  Copy,
  Download,
  Folder,
  FolderOpen,
  Pencil,
  Play,
  Search,
  SearchX,
  Trash2,
} from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { countText } from "../archive/words";
import { currentLanguage, t } from "../i18n/language";
import { continuePath } from "../local/address";
import { SERVERLESS } from "../offline/serverless";
import { navigate } from "../shell/router";
import { Button } from "../ui/Button";
import { Menu, type MenuItem } from "../ui/Menu";
import { GameRow } from "./GameRow";
import { LabelDialog } from "./LabelDialog";
import { type GameEntry, library, newGame } from "./library";
import { UploadDialog } from "./UploadDialog";
import { search, titleOf } from "./words";
import "../archive/list/list.css";
import "../archive/pill.css";

const PAGE = 30;

interface GameListProps {
  games: readonly GameEntry[];
  current: string | undefined;
  onOpen: (id: string) => void;
  /** `name` is for the file. */
  onExport: (ids: string[], name: string) => void;
  onDelete: (ids: string[]) => void;
}

/** The saved games, narrowed by a search and a group, with what can be done to one or to all that are found. */
export function GameList({ games, current, onOpen, onExport, onDelete }: GameListProps) {
  const { saved, owner, archive, exporting, record } = t();
  const [words, setWords] = useState("");
  const [chosen, setChosen] = useState<string | null>(null);
  const [count, setCount] = useState(PAGE);
  const [labelling, setLabelling] = useState<{ games: readonly GameEntry[]; follow?: boolean } | null>(null);
  const [uploading, setUploading] = useState<string | undefined>(undefined);
  const groups = useMemo(() => groupsOf(games), [games]);
  // A group is no more once its last game has left it.
  const group = chosen !== null && groups.size > 1 && groups.has(chosen) ? chosen : null;
  const found = useMemo(
    () => search(group === null ? games : games.filter((game) => game.group === group), words),
    [games, group, words],
  );
  const ids = () => found.map(({ id }) => id);

  const actionsFor = (game: GameEntry): MenuItem[] => [
    ...playOn(game),
    { icon: Pencil, label: saved.label, onPress: () => setLabelling({ games: [game] }) },
    { icon: Copy, label: saved.duplicate, onPress: () => void duplicate(game) },
    { icon: Download, label: exporting.title, onPress: () => onExport([game.id], game.name) },
    ...(game.summary?.info.unverified && !SERVERLESS
      ? [
          {
            icon: CloudUpload,
            label: t().peer.upload.title,
            onPress: () => library.get(game.id).then((found) => setUploading(found?.record)),
          },
        ]
      : []),
    { icon: Trash2, label: owner.remove, dangerous: true, onPress: () => onDelete([game.id]) },
  ];
  const actionsForAll: MenuItem[] = [
    {
      icon: Folder,
      label: group && !words ? archive.renameGroup : owner.regroup,
      onPress: () => setLabelling({ games: found, follow: group !== null }),
    },
    { icon: Download, label: saved.exportThese, onPress: () => onExport(ids(), group ?? "") },
    { icon: Trash2, label: saved.deleteThese, dangerous: true, onPress: () => onDelete(ids()) },
  ];

  if (games.length === 0) {
    return (
      <div class="empty">
        <FolderOpen />
        <h3>{archive.noneMine}</h3>
        <p>{saved.noneHint}</p>
      </div>
    );
  }
  return (
    <>
      <label class="search-box">
        <Search />
        <input
          class="input"
          type="search"
          value={words}
          aria-label={archive.search}
          placeholder={saved.searchHint}
          autocomplete="off"
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      </label>
      <div class="saved-groups">
        <ul class="row" aria-label={owner.yourGroups}>
          {groups.size > 1 ? (
            [[null, games.length] as const, ...groups].map(([name, size]) => (
              <li key={name} class="pill-holder">
                <button
                  type="button"
                  class="pill"
                  aria-pressed={name === group}
                  onClick={() => setChosen(name)}
                >
                  <bdi class="clipped">{name === null ? saved.all : name || owner.noGroup}</bdi>{" "}
                  <span class="quiet">{countText(size)}</span>
                </button>
              </li>
            ))
          ) : (
            <li class="quiet small">{record.games(found.length)}</li>
          )}
        </ul>
        <Menu
          label={owner.actions(record.games(found.length))}
          items={actionsForAll}
          disabled={found.length === 0}
        />
      </div>
      <div class="saved-list stack tight">
        {found.length === 0 ? (
          <div class="empty" role="status">
            <SearchX />
            <h3>{archive.noMatch}</h3>
          </div>
        ) : (
          <ul class="card-rows">
            {found.slice(0, count).map((game) => (
              <GameRow
                key={game.id}
                game={game}
                current={game.id === current}
                actions={actionsFor(game)}
                onOpen={() => onOpen(game.id)}
              />
            ))}
          </ul>
        )}
        {found.length > count && (
          <Button class="list-end" onPress={() => setCount(count + 2 * PAGE)}>
            {archive.more}
          </Button>
        )}
      </div>
      {uploading !== undefined && <UploadDialog record={uploading} onClose={() => setUploading(undefined)} />}
      {labelling && (
        <LabelDialog
          games={labelling.games}
          groups={[...groups.keys()].filter(Boolean)}
          onMove={labelling.follow ? setChosen : undefined}
          onClose={() => setLabelling(null)}
        />
      )}
    </>
  );
}

/** Each group's count of games, by name. The games of no group come last, under an empty name. */
function groupsOf(games: readonly GameEntry[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { group } of games) counts.set(group, (counts.get(group) ?? 0) + 1);
  const { compare } = new Intl.Collator(currentLanguage(), { numeric: true });
  return new Map([...counts].sort(([one], [other]) => Number(!one) - Number(!other) || compare(one, other)));
}

/** For a game on one device that was left unfinished. */
function playOn(game: GameEntry): MenuItem[] {
  const path = continuePath(game);
  return path === null ? [] : [{ icon: Play, label: t().saved.playOn, onPress: () => navigate(path) }];
}

async function duplicate(entry: GameEntry): Promise<void> {
  const game = await library.get(entry.id);
  if (!game) return;
  const { record, group, shown, visited } = game;
  await library.put(newGame(record, { name: t().saved.copyOf(titleOf(entry)), group, shown, visited }));
}
