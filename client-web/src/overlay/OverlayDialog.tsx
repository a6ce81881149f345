import { currentLanguage, t } from "../i18n/language";
import { ownLook } from "../look/current";
import { encodeLook } from "../look/look";
import { LinkField } from "../sharing/LinkField";
import { siteUrl } from "../shell/router";
import { asOneOf, stored } from "../storage/stored";
import { Dialog } from "../ui/Dialog";
import { Choices, Switch } from "../ui/fields";
import { LAYOUTS, LIVE_PARTS, overlayLink, PARTS, partsWhere, SIZES, type Source } from "./address";
import { Frame } from "./Frame";
import { samplePicture } from "./sample";
import "./dialog.css";

const choices = stored("overlay", (fields) => ({
  layout: asOneOf(fields.layout, LAYOUTS) ?? "wide",
  ...partsWhere((part) => fields[part] !== false),
}));

/** An overlay's options, a picture of them, and its link. */
export function OverlayDialog({ of, onClose }: { of: Source; onClose: () => void }) {
  const text = t().overlay;
  const live = of.kind === "live";
  const offered = PARTS.filter((part) => live || !LIVE_PARTS.includes(part));
  const { layout, ...chosen } = choices.current.value;
  const parts = partsWhere((part) => chosen[part] || !offered.includes(part));
  const look = live ? null : encodeLook(ownLook.value);
  // OBS most often runs where this page does, so the page's own address is the one that is sure to work.
  const url = overlayLink(siteUrl(""), of, { layout, parts, look, language: currentLanguage() });
  return (
    <Dialog title={t().links.overlay} wide onClose={onClose}>
      <div class="overlay-dialog">
        <div class="overlay-preview" role="img" aria-label={text.preview}>
          <div inert>
            <Frame picture={samplePicture(of)} options={{ layout, parts }} />
          </div>
        </div>
        <div class="stack">
          <Choices
            label={text.layout}
            options={LAYOUTS.map((value) => ({ value, label: text.layouts[value] }))}
            value={layout}
            onChange={(layout) => choices.update({ layout })}
          />
          <div class="stack">
            {offered.map((part) => (
              <Switch
                key={part}
                label={text.parts[part]}
                on={parts[part]}
                onChange={(on) => choices.update({ [part]: on })}
              />
            ))}
          </div>
          <p class="quiet small">{live ? text.liveLook : text.roomLook}</p>
        </div>
      </div>
      <LinkField label={text.link} hint={text.howTo(...SIZES[layout])} url={url} />
    </Dialog>
  );
}
