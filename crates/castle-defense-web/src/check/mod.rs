//! A check, one step at a time. Each step runs the engine until it has a question for the page or a
//! report. `web/src/check/session.ts` is the other side.

mod host;
mod long;
mod told;
mod wire;

use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use castle_defense_tutor::host::{Stop, ToolFault};
use castle_defense_tutor::judge::{self, Options};
use castle_defense_tutor::language::{Language, Toolchain};
use castle_defense_tutor::source::Source;
use castle_defense_tutor::submission::Submission;
use castle_defense_tutor::verdict::Plan;
use serde::Deserialize;
use serde_json::{Value, json};

use host::{Browser, Lacks};
use wire::Answer;

/// How many times the judge's time a program gets, on a device as fast as the judge.
const SLOWNESS: u32 = 2;
/// The command's, so that both find the same boards.
const SEED: u64 = 1;
const FIX_TIME: Duration = Duration::from_secs(60);

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Request {
    Open { name: String, bytes: Vec<u8> },
    Recognise { name: String, runtime: String, text: String },
    Check(Check),
    Answer { answer: Answer },
}

#[derive(Deserialize)]
pub struct Check {
    name: String,
    runtime: String,
    text: String,
    /// The file as it was saved, if the text is still the file's.
    bytes: Option<Vec<u8>>,
    previous: Option<String>,
    fix: bool,
    /// How many times slower than the judge this device is.
    slowness: u32,
}

thread_local! {
    static RUNNING: RefCell<Option<Pin<Box<dyn Future<Output = Value>>>>> = RefCell::default();
}

pub fn respond(request: Request) -> Value {
    match request {
        Request::Open { name, bytes } => {
            let text = Source::new(&name, &bytes).ok().map(|source| source.text);
            return json!(text.filter(|text| !text.contains('\0')));
        }
        Request::Recognise { name, runtime, text } => {
            let named = Language::named(&runtime).or_else(|| Language::of_file(&name));
            return json!(named.or_else(|| Language::of_text(&text)).map(describe));
        }
        Request::Check(request) => RUNNING.set(Some(Box::pin(check(request)))),
        Request::Answer { answer } => host::give(answer),
    }
    let mut running = RUNNING.take().expect("an answer follows a question");
    match running.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(end) => end,
        Poll::Pending => {
            RUNNING.set(Some(running));
            json!({ "question": host::take_question() })
        }
    }
}

/// The page's runtime for a language, if it has one.
fn runtime(language: &Language) -> Option<&'static str> {
    match language.toolchain {
        Toolchain::Python if language.faster.is_some() => Some("python"),
        Toolchain::Node => Some("javascript"),
        Toolchain::Gcc => Some("clang"),
        _ => None,
    }
}

fn describe(language: &Language) -> Value {
    json!({
        "id": language.id,
        "title": language.title,
        "extension": language.file.rsplit('.').next(),
        "runtime": runtime(language),
    })
}

async fn check(request: Check) -> Value {
    let language = Language::named(&request.runtime).expect("the page has recognised it");
    let name = if request.name.is_empty() { language.file } else { &request.name };
    let saved = request.bytes.and_then(|bytes| Source::new(name, &bytes).ok());
    // An edited notebook is plain code, whatever its name says.
    let typed = || Source::new("", request.text.as_bytes()).ok();
    let source = saved.or_else(typed).expect("only a notebook can be unreadable");
    let submission = Submission::new(Source { name: name.to_owned(), ..source }, language);
    let slowness = SLOWNESS * request.slowness;
    let options = Options {
        time_limit: Some(language.limits.time * slowness),
        previous: request.previous.and_then(|text| text.parse().ok()),
        fix: request.fix.then_some(FIX_TIME),
        plan: Plan { seed: SEED, ..Plan::default() },
        ..Options::default()
    };
    let refusal = |key, values| json!({ "refusal": { "key": key, "values": values } });
    let broken = |error: &str| refusal("page-broken", json!({ "error": error }));
    match judge::check(&Browser::new(slowness), name, submission, &options).await {
        Ok(report) => json!({ "report": told::report(&report, language) }),
        Err(Stop::Host(error)) => match error.downcast::<Lacks>() {
            Ok(lacks) => refusal("page-lacks", json!({ "what": lacks.0 })),
            Err(_) => broken("an answer does not fit its question"),
        },
        Err(Stop::Tools(ToolFault::Broken { output, .. })) => broken(&output),
        Err(Stop::Tools(ToolFault::Missing { tool, .. })) => {
            refusal("page-lacks", json!({ "what": tool }))
        }
        Err(Stop::Cancelled) => refusal("page-stopped", json!({})),
    }
}
