//! The rights as Landlock rules.

use std::io;

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};

use crate::process::sandbox::Rights;

/// Linux 6.12, the first to hold signals. An older one enforces what it can.
const WANTED: ABI = ABI::V6;

pub fn ruleset(rights: &Rights) -> Result<RulesetCreated, RulesetError> {
    use AccessFs::*;
    let open = ReadFile | WriteFile | Truncate;
    // We read what it leaves in its folder, and a link there would lead us anywhere.
    let own = open | Execute | ReadDir | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer;
    let readable = rights.tools.iter().chain(&rights.own);
    Ruleset::default()
        .handle_access(AccessFs::from_all(WANTED))?
        .scope(Scope::from_all(WANTED))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(WANTED)))?
        .add_rules(path_beneath_rules([&rights.folder], own))?
        .add_rules(path_beneath_rules(&rights.streams, open))?
        .add_rules(path_beneath_rules(["/dev/null"], open))
}

/// Binds this thread, and says whether its signals are held too.
pub fn enforce(ruleset: RulesetCreated) -> io::Result<bool> {
    let status = ruleset.restrict_self().map_err(io::Error::other)?;
    match status.landlock {
        LandlockStatus::Available { effective_abi, .. }
            if status.ruleset != RulesetStatus::NotEnforced && status.no_new_privs =>
        {
            Ok(effective_abi >= WANTED)
        }
        _ => Err(io::Error::other("Landlock (Linux 5.13+)")),
    }
}
