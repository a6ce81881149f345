import { Clock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import { SERVERLESS } from "../offline/serverless";
import { useTab } from "../shell/useTab";
import { KEY_PREFIX } from "../storage/keyPrefix";
import { site } from "../wire/api";
import type { Site } from "../wire/generated";
import { problemOf } from "../wire/http";
import { KEYS } from "./keys";
import "./privacy.css";

/** What the static site never stores. */
const FOR_ROOMS: readonly (keyof typeof KEYS)[] = ["device", "rooms", "peers", "chat", "lists", "password"];

export function PrivacyScreen() {
  const text = t().privacy;
  useTab(t().shell.privacy);
  return (
    <article class="privacy">
      <div class="stack">
        <h1>{t().shell.privacy}</h1>
        <p class="privacy-lead">{SERVERLESS ? text.serverless.lead : text.lead}</p>
      </div>
      {SERVERLESS ? <InBrowser lead={text.serverless.browserLead} /> : <WithServer />}
    </article>
  );
}

function WithServer() {
  const text = t().privacy;
  const [facts, setFacts] = useState<Site>();
  useEffect(() => {
    site().then(setFacts, problemOf);
  }, []);
  const days = facts?.keep_abandoned_days;
  const roomsKept =
    days === undefined
      ? text.roomsKept.unknown
      : days === 0
        ? text.roomsKept.forEver
        : text.roomsKept.days(days);
  const onServer = [{ ...text.rooms, kept: roomsKept }, ...Object.values(text.server)];

  return (
    <>
      <Section title={text.serverTitle} lead={text.serverLead}>
        {onServer.map(({ name, holds, kept }) => (
          <Item key={name} name={name} holds={holds}>
            <p class="privacy-kept">
              <Clock />
              {kept}
            </p>
          </Item>
        ))}
      </Section>
      <InBrowser lead={text.browserLead} />
      <Section title={text.seenTitle}>
        {Object.values(text.seen).map((item) => (
          <Item key={item.name} {...item} />
        ))}
      </Section>
      <section class="stack tight">
        <h2>{text.removalTitle}</h2>
        <p>{text.removal}</p>
        {facts?.contact && (
          <p class="privacy-contact">
            <strong>{text.contact}</strong> <bdi>{facts.contact}</bdi>
          </p>
        )}
      </section>
    </>
  );
}

function InBrowser({ lead }: { lead: string }) {
  const text = t().privacy;
  const groups = Object.keys(KEYS) as (keyof typeof KEYS)[];
  return (
    <Section title={text.browserTitle} lead={lead}>
      {groups
        .filter((group) => !SERVERLESS || !FOR_ROOMS.includes(group))
        .map((group) => (
          <Item key={group} {...text.browser[group]}>
            <p class="row quiet small">
              {KEYS[group].map((key) => (
                <code key={key}>{KEY_PREFIX + key}</code>
              ))}
            </p>
          </Item>
        ))}
    </Section>
  );
}

function Section({ title, lead, children }: { title: string; lead?: string; children: ComponentChildren }) {
  return (
    <section class="stack tight">
      <h2>{title}</h2>
      {lead && <p>{lead}</p>}
      <dl class="card">{children}</dl>
    </section>
  );
}

function Item({ name, holds, children }: { name: string; holds: string; children?: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd class="stack tight">
        <p>{holds}</p>
        {children}
      </dd>
    </div>
  );
}
