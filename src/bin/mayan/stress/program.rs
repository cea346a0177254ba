//! Runs a student's program on one input, the way a judge does.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use mayan::tester::{Ending, Run};

const INPUT_FILE: &str = "mayan.in";
const OUTPUT_FILE: &str = "mayan.out";
/// The bytes that a program may print. A right output has 35 at most.
pub const OUTPUT_CAP: u64 = 64 << 10;
/// Debugging output is no fault, but it must not fill the disk.
const STDERR_CAP: u64 = 256 << 20;
/// The bytes kept from the end of standard error.
const STDERR_TAIL: u64 = 1_000;

/// A program with its arguments, and the limits of each run.
pub struct Program {
    path: OsString,
    args: Vec<OsString>,
    time_limit: Duration,
    interrupted: Arc<AtomicBool>,
}

/// What the command knows of a run beyond what the tester is told.
pub struct Details {
    /// None if it was still running.
    pub status: Option<ExitStatus>,
    /// Whether its output is `mayan.out` and not its standard output.
    pub wrote_file: bool,
    pub flooded_stderr: bool,
    /// The end of its standard error.
    pub stderr: String,
}

impl Program {
    /// The program runs in another folder, so paths from the present one are made absolute.
    pub fn new((path, args): (&OsString, &[OsString]), time_limit: Duration) -> Self {
        let path = if is_path(path) { absolute(path) } else { path.clone() };
        let args = args.iter().map(|arg| if names_file(arg) { absolute(arg) } else { arg.clone() });
        set_stack_limit();
        Self { path, args: args.collect(), time_limit, interrupted: catch_signals() }
    }

    /// Runs it in a fresh folder, with the input on standard input and in `mayan.in`.
    /// Ctrl-C ends the program and is an error of the kind `Interrupted`.
    pub fn run(&self, input: &str) -> io::Result<(Run, Details)> {
        let scratch = tempfile::Builder::new().prefix("mayan-stress-").tempdir()?;
        let [folder, stdin, stdout, stderr] =
            ["work", "stdin", "stdout", "stderr"].map(|name| scratch.path().join(name));
        let file = folder.join(OUTPUT_FILE);
        fs::create_dir(&folder)?;
        fs::write(folder.join(INPUT_FILE), input)?;
        fs::write(&stdin, input)?;

        // Files, unlike pipes, never block the program, nor us on a child that it leaves behind.
        let mut command = Command::new(&self.path);
        command.args(&self.args).current_dir(&folder).stdin(File::open(&stdin)?);
        command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
        let started = Instant::now();
        let mut process =
            Process::spawn(&mut command).map_err(|error| self.cannot_start(&error))?;
        let (ending, status) = loop {
            let status = process.0.try_wait()?;
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(ErrorKind::Interrupted.into());
            } else if size(&stdout).max(size(&file)) > OUTPUT_CAP || size(&stderr) > STDERR_CAP {
                break (Ending::OutputLimit, status);
            } else if let Some(ended) = status {
                break (if ended.success() { Ending::Normal } else { Ending::Crash }, status);
            } else if started.elapsed() > self.time_limit {
                break (Ending::TimeLimit, None);
            }
            sleep(
                (started.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)),
            );
        };
        let ms = started.elapsed().as_secs_f64() * 1000.0;
        drop(process);

        let wrote_file = size(&file) > 0;
        let output = read(if wrote_file { &file } else { &stdout }, 0, OUTPUT_CAP)?;
        let flooded_stderr = size(&stderr) > STDERR_CAP;
        let stderr = read(&stderr, size(&stderr).saturating_sub(STDERR_TAIL), STDERR_TAIL)?;
        let run = Run { ending, output, ms, stray_file: stray_file(&folder) };
        Ok((run, Details { status, wrote_file, flooded_stderr, stderr }))
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let (path, name) = (Path::new(&self.path), self.path.display());
        let here = path.is_file();
        let why = match (error.kind(), path.extension().and_then(OsStr::to_str)) {
            (_, Some("c" | "cc" | "cpp" | "cxx" | "pas" | "rs" | "java")) if here => {
                "it is source code; compile it first".to_owned()
            }
            (_, Some("py")) if here => format!("give its interpreter too: -- python3 {name}"),
            (ErrorKind::NotFound, _) if here && !is_path(&self.path) => {
                format!("it is not on the PATH; for the one in this folder, write ./{name}")
            }
            (ErrorKind::NotFound, _) if here => "its interpreter is missing".to_owned(),
            (ErrorKind::NotFound, _) => "there is no such program".to_owned(),
            (ErrorKind::PermissionDenied, _) => "it is not an executable file".to_owned(),
            _ => error.to_string(),
        };
        io::Error::other(format!("cannot run {name}: {why}"))
    }
}

/// A running program. Dropping it ends it, and on Unix whatever it started.
struct Process(Child);

impl Process {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Process {
    // These fail only when there is nothing left to end.
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A flag for the signals that end the command. The program is in a process group of its own, so
/// it would not get them, and would run on.
fn catch_signals() -> Arc<AtomicBool> {
    use signal_hook::consts;
    let came = Arc::default();
    for signal in [
        consts::SIGINT,
        consts::SIGTERM,
        #[cfg(unix)]
        consts::SIGHUP,
        #[cfg(unix)]
        consts::SIGQUIT,
    ] {
        // Where no handler can be set, the signal keeps its usual meaning.
        let _ = signal_hook::flag::register(signal, Arc::clone(&came));
    }
    came
}

/// Gives the programs that this process starts the contest's stack, which is as large as its memory
/// limit. On Windows a program's stack is fixed when it is linked.
fn set_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        const STACK_BYTES: u64 = 128 << 20;
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(STACK_BYTES.min(maximum.unwrap_or(u64::MAX)));
        // Where the system refuses, programs keep the stack that they would have had anyway.
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// A file that the program made in its folder, other than the contest's two and a crash's dump.
fn stray_file(folder: &Path) -> Option<String> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    let mut names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.find(|name| name != INPUT_FILE && name != OUTPUT_FILE && !name.starts_with("core"))
}

/// Whether it is written as a path, not as a bare name.
fn is_path(word: &OsStr) -> bool {
    word == "." || word == ".." || word.to_string_lossy().contains(path::is_separator)
}

/// Whether an argument means something in the present folder. A bare word that happens to be a
/// folder's name is more likely a subcommand, and the contest's two files are those of the run.
fn names_file(arg: &OsStr) -> bool {
    let path = Path::new(arg);
    let own = path.strip_prefix(".").unwrap_or(path);
    let of_the_run = [INPUT_FILE, OUTPUT_FILE].map(Path::new).contains(&own);
    !of_the_run && (path.is_file() || path.is_dir() && is_path(arg))
}

fn absolute(path: &OsString) -> OsString {
    path::absolute(path).map_or_else(|_| path.clone(), PathBuf::into_os_string)
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |metadata| metadata.len())
}

fn read(path: &Path, from: u64, most: u64) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
