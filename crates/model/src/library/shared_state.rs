//! What all tests of a run share: the JVM's settings, and the machine's ports.

use super::Names;

/// A setting of the whole JVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// One system property, named by the call's first argument.
    Property,
    /// All of them at once.
    Properties,
    Locale,
    TimeZone,
    Out,
    Err,
    In,
}

impl Setting {
    pub fn changed_by(owner: &str, method: &str) -> Option<Self> {
        Some(match (owner, method) {
            ("System", "setProperty" | "clearProperty") => Self::Property,
            ("System", "setProperties" | "getProperties") => Self::Properties,
            ("Locale", "setDefault") => Self::Locale,
            ("TimeZone", "setDefault") => Self::TimeZone,
            ("System", "setOut") => Self::Out,
            ("System", "setErr") => Self::Err,
            ("System", "setIn") => Self::In,
            _ => return None,
        })
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Property | Self::Properties => "this system property",
            Self::Locale => "the default locale",
            Self::TimeZone => "the default time zone",
            Self::Out => "`System.out`",
            Self::Err => "`System.err`",
            Self::In => "`System.in`",
        }
    }

    /// The words in the names of libraries' rules, extensions, annotations and helpers that restore it.
    pub fn restorer_words(self) -> Names {
        match self {
            Self::Property | Self::Properties => Names(&["Property", "Properties", "Props"]),
            Self::Locale => Names(&["Locale"]),
            Self::TimeZone => Names(&["Zone", "Timezone"]),
            Self::Out | Self::Err | Self::In => Names(&["Out", "Err", "Output", "Std", "Console", "Stream", "Streams"]),
        }
    }
}

pub const SETTERS: Names = Names(&["setProperty", "setDefault", "setOut", "setErr", "setIn"]);
pub const CLEARS_PROPERTY: &str = "clearProperty";

/// Calls that replace a class's static methods or constructors until their result is closed.
pub const SCOPED_MOCKS: Names = Names(&["mockStatic", "mockConstruction*"]);
pub const ENDS_SCOPED_MOCK: Names = Names(&["use", "close", "closeOnDemand"]);
pub const ENDS_ALL_MOCKS: Names = Names(&["clearAllCaches", "clearInlineMock*"]);

/// Whether a call listens on the port, or the socket address, that is its first argument.
pub fn listens(owner: &str, method: &str) -> bool {
    match method {
        "new" => {
            matches!(owner, "ServerSocket" | "DatagramSocket" | "WireMockServer" | "WireMockRule" | "WireMockClassRule")
        }
        "bind" => {
            matches!(owner, "ServerSocket" | "DatagramSocket" | "ServerBootstrap")
                || owner.ends_with("ServerSocketChannel")
        }
        "createServerSocket" | "startClientAndServer" | "createRegistry" => true,
        "create" => matches!(owner, "HttpServer" | "HttpsServer"),
        "start" | "play" => owner == "MockWebServer",
        _ => false,
    }
}

/// Its constructor's last argument is a port.
pub const SOCKET_ADDRESS: &str = "InetSocketAddress";
