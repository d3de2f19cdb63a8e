//! The flags of passes, and the spellings of LLVM's tools that clap lacks.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Command};
use opdef_pipeline::{Pass, Registry};

/// The flags that have neither `mlir-` nor `opdef-` before them and that a pass may take. They then
/// get `opdef-`.
const YIELDING_FLAGS: &[&str] = &[
    "no-implicit-module",
    "output-split-marker",
    "pass-pipeline",
    "verify-each",
    "verify-roundtrip",
];

/// Rewrites what LLVM's tools allow to what clap needs: a long flag gets two dashes if it has one,
/// `--flag=true` becomes `--flag`, and `--flag=false` cancels that.
pub fn normalize_flags(
    command: &Command,
    arguments: impl IntoIterator<Item = OsString>,
) -> Vec<OsString> {
    // Each argument, with the flag that it names.
    let mut rewritten: Vec<(OsString, Option<&Arg>)> = Vec::new();
    let mut arguments = arguments.into_iter();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy().into_owned();
        if text == "--" {
            rewritten.push((argument, None));
            break;
        }
        let flag = find_long_flag(command, &text);
        let is_switch = flag.is_some_and(|it| matches!(it.get_action(), ArgAction::SetTrue));
        match text.split_once('=').filter(|_| is_switch) {
            Some((name, "true" | "True" | "TRUE" | "1")) => {
                let name = name.trim_start_matches('-');
                rewritten.push((format!("--{name}").into(), flag));
            }
            Some((_, "false" | "False" | "FALSE" | "0")) => {
                rewritten.retain(|&(_, earlier)| earlier != flag);
            }
            _ if has_one_dash(&text) && (flag.is_some() || !is_short_flag(&text)) => {
                rewritten.push((OsString::from_iter(["-".into(), argument]), flag));
            }
            _ => rewritten.push((argument, flag)),
        }
        // The value of a pass may start with a dash, as in `-target-features -fma`.
        if flag.is_some_and(Arg::is_allow_hyphen_values_set) && !text.contains('=') {
            rewritten.extend(arguments.next().map(|value| (value, None)));
        }
    }
    let rewritten = rewritten.into_iter().map(|(argument, _)| argument);
    rewritten.chain(arguments).collect()
}

/// `arguments` without the long flags that `command` lacks, which may be those of passes that are
/// yet to be loaded.
pub(crate) fn known_flags_only(command: &Command, arguments: &[OsString]) -> Vec<OsString> {
    let mut kept = Vec::new();
    let mut is_value = false;
    for argument in normalize_flags(command, arguments.iter().cloned()) {
        let text = argument.to_string_lossy().into_owned();
        let flag = find_long_flag(command, &text).filter(|_| !is_value);
        let is_unknown = flag.is_none() && text.starts_with("--") && text != "--";
        if is_value || !(is_unknown || text == "-h") {
            kept.push(argument);
        }
        is_value = flag.is_some_and(Arg::is_allow_hyphen_values_set) && !text.contains('=');
    }
    kept
}

/// The flag that `argument` names in its long form, with any number of dashes and perhaps a value.
fn find_long_flag<'a>(command: &'a Command, argument: &str) -> Option<&'a Arg> {
    let name_and_value = argument.strip_prefix('-')?.trim_start_matches('-');
    let name = name_and_value.split('=').next();
    command.get_arguments().find(|flag| flag.get_long() == name)
}

fn has_one_dash(argument: &str) -> bool {
    argument.starts_with('-') && !argument.starts_with("--")
}

/// Whether an argument with one dash is `-` or a short flag. Any other is taken for a long flag
/// even if there is no such flag, so that clap's error suggests a similar one.
fn is_short_flag(argument: &str) -> bool {
    argument.len() <= 2
        || ["-I", "-D", "-o="]
            .iter()
            .any(|flag| argument.starts_with(flag))
}

/// Whether a pass cannot have the flag `name`, since `command` needs it.
pub(crate) fn is_taken(command: &Command, name: &str) -> bool {
    let is_own = command
        .get_arguments()
        .any(|it| it.get_long() == Some(name));
    matches!(name, "help" | "version" | "o") || is_own && !YIELDING_FLAGS.contains(&name)
}

/// Adds a flag for each pass whose name is not taken.
pub(crate) fn add_pass_flags(mut command: Command, registry: &Registry) -> Command {
    for pass in registry.passes() {
        let name = pass.name();
        if is_taken(&command, name) {
            continue;
        }
        if YIELDING_FLAGS.contains(&name) {
            let id = name.replace('-', "_");
            command = command.mut_arg(id, |flag| flag.long(format!("opdef-{name}")));
        }
        command = command.arg(pass_flag(pass));
    }
    command
}

/// No field of the arguments has such a name.
fn flag_id(pass: &Pass) -> String {
    format!("pass {}", pass.name())
}

fn pass_flag(pass: &Pass) -> Arg {
    let flag = Arg::new(flag_id(pass))
        .long(pass.name().to_owned())
        .help(pass.help().to_owned())
        .help_heading("Passes")
        .action(ArgAction::Append);
    if let Some(name) = pass.value_name() {
        return flag.value_name(name).allow_hyphen_values(true);
    }
    let flag = flag.default_missing_value("");
    if pass.options().next().is_none() {
        return flag.num_args(0);
    }
    let options = pass
        .options()
        .map(|(name, help)| format!("\n  {name}: {help}"));
    flag.num_args(0..=1)
        .require_equals(true)
        .value_name("OPTIONS")
        .help(pass.help().to_owned() + &String::from_iter(options))
}

/// The passes whose flags were given, in the order of the flags, each with its value or its
/// options.
pub(crate) fn given_passes<'a>(
    registry: &'a Registry,
    matches: &'a ArgMatches,
) -> Vec<(&'a Pass, &'a str)> {
    let mut given = Vec::new();
    for pass in registry.passes() {
        let id = flag_id(pass);
        let Ok(Some(values)) = matches.try_get_many::<String>(&id) else {
            continue;
        };
        let positions = matches.indices_of(&id).into_iter().flatten();
        for (position, value) in positions.zip(values) {
            given.push((position, (pass, value.as_str())));
        }
    }
    given.sort_by_key(|&(position, _)| position);
    given.into_iter().map(|(_, call)| call).collect()
}
