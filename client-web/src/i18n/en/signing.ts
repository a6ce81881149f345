export const signing = {
  open: "Keys",
  title: "Signatures and keys",
  lead: "A signature shows which browser made an export, and that nobody has changed the file since.",
  sign: "Sign with this browser’s key",
  noKey: {
    insecure:
      "Exports are not signed here: browsers sign only on https or localhost, and this page is on plain http. Signatures on imports are still checked.",
    unstored:
      "Exports are not signed here, because this browser will not store a key. Signatures on imports are still checked.",
  },
  own: {
    title: "This browser’s key",
    copy: "Copy the code",
    file: "Public key file",
    hint: "Give the code or the file to those who import your games. The secret half cannot be copied or exported, and goes if you clear this site’s data.",
  },
  trusted: {
    title: "Trusted keys",
    none: "None yet. Add someone’s key, and their exports are shown under their name.",
    unnamed: "No name",
    code: "Key code",
    name: "Whose key",
    add: "Trust this key",
    fromFile: "From a file",
    remove: (name: string) => `Stop trusting ${name}`,
    download: "Download the list",
    added: (count: number) => `Keys trusted: ${count}.`,
    bad: (count: number) => `Left out as no key: ${count}.`,
    noKey: "That is no key. Give a code of 44 characters, a public key file or a list of keys.",
    isOwn: "That is this browser’s own key, which needs no trusting.",
    unstored: "This browser is not saving the list. Download it to keep it.",
  },
  signature: {
    own: "Signed with this browser’s own key",
    trusted: "Signed with a trusted key",
    named: (name: string) => `Signed with a trusted key: ${name}`,
    unknown: "Signed with an unknown key",
    unsigned: "Not signed",
    check: "Anyone can make a key. Trust this one only if its owner has given you the same code.",
  },
  keyFile: {
    holds: (file: string) => `${file} holds public keys, and no games.`,
    trust: (count: number): string => (count === 1 ? "Trust 1 key" : `Trust ${count} keys`),
    trusted: "Trusted",
  },
};
