//! What an exit status says about a crash.

use std::process::ExitStatus;

const BAD_ADDRESS: &str =
    "often an index out of range, endless recursion, or a file that did not open";
const BAD_INSTRUCTION: &str = "often a function that does not return its value";
const ABORT: &str = "often a failed assertion, an exception or a write past an array";
const DIVISION: &str = "often a division by zero";

/// The end of "Runtime error:".
pub fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
        let meaning = match signal {
            SIGILL | SIGTRAP => BAD_INSTRUCTION,
            SIGABRT => ABORT,
            SIGFPE => DIVISION,
            SIGSEGV | SIGBUS => BAD_ADDRESS,
            _ => return format!("it crashed ({status})"),
        };
        return format!("it crashed ({status}); {meaning}");
    }
    let crash = status.code().and_then(|code| windows_crash(code.cast_unsigned()));
    crash.unwrap_or_else(|| format!("it ended with {status}, where a judge wants 0"))
}

/// Windows has no signals, and reports a crash as an exit code. No Unix status is this large.
fn windows_crash(code: u32) -> Option<String> {
    let (name, meaning) = match code {
        0xC000_0005 => ("access violation", BAD_ADDRESS),
        0xC000_00FD => (
            "stack overflow",
            "endless recursion or large local arrays. For the contest's stack, link with -Wl,--stack=134217728",
        ),
        0xC000_0094 => ("integer division by zero", DIVISION),
        0xC000_001D => ("illegal instruction", BAD_INSTRUCTION),
        0xC000_0374 => ("heap corruption", "often a write past the end of a vector"),
        0xC000_0409 => ("stack buffer overrun", ABORT),
        0xC000_0135 | 0xC000_0139 => {
            ("missing DLL", "link with -static, or put the compiler's folder on the PATH")
        }
        _ => return None,
    };
    Some(format!("it crashed (0x{code:08X}, {name}); {meaning}"))
}

#[cfg(test)]
mod tests {
    use super::windows_crash;

    #[test]
    fn windows_codes_are_named_as_students_see_them() {
        // Dev-C++ shows these as "return value 3221225477" and "3221225725".
        assert!(windows_crash(3_221_225_477).unwrap().contains("0xC0000005, access violation"));
        assert!(windows_crash(3_221_225_725).unwrap().contains("--stack="));
        assert_eq!(windows_crash(3), None);
    }
}
