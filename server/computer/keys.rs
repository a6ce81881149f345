//! Public keys as Gomoku Board passes them around, and the host's list of them.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use serde_json::{Value, json};

use crate::limits;
use crate::store::ALLOW_LIST_FILE;
use crate::store::permissions::give_to_owner;

const ALLOW_LIST: &str = "gomoku-allowed-keys";
const PUBLIC_KEY: &str = "gomoku-public-key";

/// A point of P-256, compressed.
#[derive(Clone, PartialEq, Eq)]
pub struct Key([u8; 33]);

/// An entry of a list, as it was written.
pub struct Entry(Value);

/// The keys of a file. What it holds besides is kept.
pub struct AllowList {
    entries: Vec<Entry>,
    rest: Value,
}

impl Key {
    /// A chat or a mail may have broken it over lines.
    pub fn from_code(code: &str) -> Option<Key> {
        Key::written_as(code).filter(|key| key.point().is_some())
    }

    pub fn code(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.0)
    }

    pub fn has_signed(&self, message: &[u8], signature: &[u8]) -> bool {
        let both = self.point().zip(Signature::from_slice(signature).ok());
        both.is_some_and(|(key, signature)| key.verify(message, &signature).is_ok())
    }

    fn written_as(code: &str) -> Option<Key> {
        let bytes = URL_SAFE_NO_PAD.decode(String::from_iter(code.split_whitespace())).ok()?;
        Some(Key(bytes.try_into().ok()?))
    }

    fn from_jwk(jwk: &Value) -> Option<Key> {
        let coordinate = |name: &str| {
            <[u8; 32]>::try_from(URL_SAFE_NO_PAD.decode(jwk[name].as_str()?).ok()?).ok()
        };
        let (x, y) = coordinate("x").zip(coordinate("y")).filter(|_| jwk["crv"] == "P-256")?;
        Some(Key([&[2 + y[31] % 2][..], &x].concat().try_into().ok()?))
    }

    /// It takes a square root, so looking through a list does without.
    fn point(&self) -> Option<VerifyingKey> {
        VerifyingKey::from_sec1_bytes(&self.0).ok()
    }
}

impl Entry {
    /// None also if it gives a code and a public key that differ.
    pub fn key(&self) -> Option<Key> {
        let derived = Key::from_jwk(&self.0["publicKey"]);
        let Some(code) = self.0["code"].as_str() else { return derived };
        Key::written_as(code).filter(|given| derived.is_none_or(|derived| derived == *given))
    }

    pub fn name(&self) -> Option<&str> {
        self.0["name"].as_str().filter(|name| !name.is_empty())
    }
}

impl AllowList {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(ALLOW_LIST_FILE)
    }

    /// The list of a data folder, which is empty until a key is added.
    pub fn read(folder: &Path) -> anyhow::Result<AllowList> {
        let path = AllowList::path(folder);
        match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(AllowList::of(Vec::new())),
            _ => AllowList::from_file(&path),
        }
    }

    /// An allow-list, or a public key file as a list of one.
    pub fn from_file(path: &Path) -> anyhow::Result<AllowList> {
        let read = || {
            let mut text = String::new();
            File::open(path)?.take(limits::KEY_FILE_BYTES + 1).read_to_string(&mut text)?;
            ensure!(text.len() as u64 <= limits::KEY_FILE_BYTES, "it is too large");
            let mut file: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
                .context("it is not the JSON of a public key file or an allow-list")?;
            if file["format"] == PUBLIC_KEY {
                return Ok(AllowList::of(vec![Entry(file)]));
            }
            let is_list = file["format"] == ALLOW_LIST;
            let Some(Value::Array(keys)) = file.get_mut("keys").filter(|_| is_list) else {
                bail!("it is neither a public key file nor an allow-list");
            };
            Ok(AllowList { entries: keys.drain(..).map(Entry).collect(), rest: file })
        };
        read().with_context(|| format!("cannot read the keys in {}", path.display()))
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn has(&self, key: &Key) -> bool {
        self.entries.iter().any(|entry| entry.key().as_ref() == Some(key))
    }

    /// Gives whether it is new. One that is not takes the name, if there is one.
    pub fn add(&mut self, key: &Key, name: Option<&str>) -> bool {
        let known = self.entries.iter().position(|entry| entry.key().as_ref() == Some(key));
        if known.is_none() {
            self.entries.push(Entry(json!({"code": key.code()})));
        }
        let index = known.unwrap_or(self.entries.len() - 1);
        if let Some(name) = name {
            self.entries[index].0["name"] = name.into();
        }
        known.is_none()
    }

    pub fn remove(&mut self, unwanted: impl Fn(&Entry) -> bool) -> Vec<Entry> {
        self.entries.extract_if(.., |entry| unwanted(entry)).collect()
    }

    /// By a rename, so that a server never reads half of it.
    pub fn write(self, folder: &Path) -> anyhow::Result<()> {
        let (path, mut file) = (AllowList::path(folder), self.rest);
        file["keys"] = self.entries.into_iter().map(|entry| entry.0).collect();
        let write = || {
            let text = format!("{file:#}\n");
            ensure!(text.len() as u64 <= limits::KEY_FILE_BYTES, "it would be too large");
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            draft.write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            give_to_owner(folder, draft.path());
            Ok(draft.persist(&path).map(drop)?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    fn of(entries: Vec<Entry>) -> AllowList {
        AllowList { entries, rest: json!({"format": ALLOW_LIST}) }
    }
}
