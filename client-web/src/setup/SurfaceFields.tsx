import { Dices, FileUp } from "lucide-preact";
import { useState } from "preact/hooks";
import { SmallBoard } from "../board/SmallBoard";
import { LazySurface } from "../go/LazySurface";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { Choices } from "../ui/fields";
import { NumberField } from "../ui/NumberField";
import { Select } from "../ui/Select";
import { MAX_OBJ_BYTES, MAX_POINTS, type SpherePoints, type Surface } from "../wire/generated";
import { FaultNote } from "./FaultNote";
import type { SetupForm } from "./form";
import { bare, reseeded, SURFACES, type SurfaceKind } from "./goChoices";
import { MEASURES, measuresOf } from "./measures";

const FLAT_SIZES = [9, 13, 19];
const NO_STONES: number[][] = [];

/** Which surface Go is played on, and its measures. */
export function SurfaceFields({ form }: { form: SetupForm }) {
  const { board } = form.draft.value.go;
  const text = t().go.form;
  const change = (next: Surface) => form.changeGo({ board: next });
  const [fileName, setFileName] = useState("");
  const kinds = (Object.keys(SURFACES) as SurfaceKind[]).filter(
    (kind) => kind !== "mesh" || !form.limits.noUpload || board.kind === "mesh",
  );

  async function upload([file]: File[]): Promise<void> {
    // A byte too many is all that the judge needs, to refuse a file of any size.
    const obj = await file
      ?.slice(0, MAX_OBJ_BYTES + 1)
      .text()
      .catch(() => "");
    setFileName(file?.name ?? "");
    if (board.kind === "mesh") change({ kind: "mesh", points: board.points, obj: obj ?? "" });
  }

  return (
    <div class="stack tight">
      <div class="go-measures">
        <Select
          label={text.board}
          options={kinds.map((value) => ({ value, label: text.surfaces[value].name }))}
          value={board.kind}
          onChange={(kind) => {
            setFileName("");
            change(reseeded(SURFACES[kind]));
          }}
        />
        {measuresOf(board).map(([measure, value]) => {
          const { field, least, most } = MEASURES[measure];
          return (
            <NumberField
              key={measure}
              label={text.measures[measure]}
              value={value}
              min={least}
              max={most}
              invalid={form.fault.value?.part === "size"}
              onChange={(typed) => change({ ...bare(board), [field]: typed })}
            />
          );
        })}
      </div>
      <FaultNote form={form} part="size" />
      <p class="quiet small">{text.surfaces[board.kind].meaning}</p>
      {board.kind === "grid" && (
        <Choices
          label={t().setup.commonSizes}
          hideLabel
          options={FLAT_SIZES.map((value) => ({ value, label: `${value}×${value}` }))}
          value={board.size}
          onChange={(size) => change({ ...board, size })}
        />
      )}
      {board.kind === "sphere" && (
        <Choices
          label={text.points}
          options={(Object.keys(text.spherePoints) as SpherePoints[]).map((value) => ({
            value,
            label: text.spherePoints[value].name,
          }))}
          value={board.points}
          hint={text.spherePoints[board.points].meaning}
          onChange={(points) => change({ ...board, points })}
        />
      )}
      {board.kind === "mesh" && (
        <>
          {!form.limits.noUpload && (
            <FileButton icon={FileUp} onFiles={(files) => void upload(files)}>
              {text.upload(MAX_POINTS)}
            </FileButton>
          )}
          {fileName && <bdi class="clipped small">{fileName}</bdi>}
          <Choices
            label={text.points}
            options={(["vertices", "faces"] as const).map((value) => ({
              value,
              label: text.meshPoints[value],
            }))}
            value={board.points}
            onChange={(points) => change({ ...board, points })}
          />
        </>
      )}
      <FaultNote form={form} part="board" />
    </div>
  );
}

/** The board that the judge last accepted. */
export function SurfacePreview({ form }: { form: SetupForm }) {
  const checked = form.checked.value;
  const { board } = form.draft.value.go;
  // An earlier mesh would pass for the file that has been refused.
  const isRefused = board.kind === "mesh" && form.fault.value?.part === "board";
  const shown =
    !isRefused && checked?.game.rules === "go" && checked.game.board.kind === board.kind ? checked : null;
  const stones = shown?.game.start?.stones ?? NO_STONES;
  return (
    <div class="go-preview stack tight">
      {shown?.game.board.kind === "grid" ? (
        <SmallBoard board={shown.game.board} stones={stones} />
      ) : (
        <LazySurface board={shown?.game.board ?? board} surface={shown?.surface} stones={stones} />
      )}
      <div class="row">
        <p class="quiet small">{shown?.surface && t().go.form.pointCount(shown.surface.neighbours.length)}</p>
        {board.kind === "sphere" && !form.draft.value.start?.kept && (
          <Button class="plain small" icon={Dices} onPress={() => form.changeGo({ board: reseeded(board) })}>
            {t().go.form.another}
          </Button>
        )}
      </div>
    </div>
  );
}
