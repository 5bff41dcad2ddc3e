//! The calls that reach files, class-path resources, databases and the network.

use super::Names;

/// What lies outside a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    File,
    ClassPath,
    Database,
    Network,
    /// One of the project's own resource types.
    Configured,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// It needs the resource to be there.
    Use,
    /// It makes or deletes the resource.
    Write,
    /// It asks whether the resource is there.
    Probe,
}

/// Which part of a call says where the resource is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Location {
    Receiver,
    Arguments,
    /// The first argument, provided that it is a file or path: the call has in-memory overloads.
    FileArgument,
}

pub(crate) struct Touch {
    /// `*` matches unknown types too.
    pub owners: Names,
    /// The constructor's name is `new`.
    pub methods: Names,
    pub medium: Medium,
    pub access: Access,
    pub location: Location,
}

const fn touch(
    owners: &'static [&'static str],
    methods: &'static [&'static str],
    medium: Medium,
    access: Access,
    location: Location,
) -> Touch {
    Touch { owners: Names(owners), methods: Names(methods), medium, access, location }
}

use Access::{Probe, Use, Write};
use Location::{Arguments, FileArgument, Receiver};
use Medium::{ClassPath, Database, File, Network};

const FILE_UTILITIES: &[&str] = &["Files", "FileUtils", "MoreFiles", "FileChannel", "AsynchronousFileChannel"];

/// The first match wins.
#[rustfmt::skip]
static TOUCHES: &[Touch] = &[
    touch(&["FileInputStream", "FileReader", "RandomAccessFile", "ZipFile", "JarFile"], &["new"], File, Use, Arguments),
    touch(&["FileOutputStream", "FileWriter"], &["new"], File, Write, Arguments),
    touch(&["PrintWriter", "PrintStream"], &["new"], File, Write, FileArgument),
    touch(&["File"], &["exists", "isFile", "isDirectory", "canRead", "canWrite"], File, Probe, Receiver),
    touch(&["File"], &["createNewFile", "mkdir", "mkdirs", "delete", "deleteOnExit", "renameTo"], File, Write, Receiver),
    touch(&["File"], &["list", "listFiles", "length", "lastModified"], File, Use, Receiver),
    touch(FILE_UTILITIES, &["exists", "notExists", "isRegularFile", "isDirectory", "isReadable"], File, Probe, Arguments),
    touch(
        FILE_UTILITIES,
        &["write*", "createFile", "createDirector*", "newOutputStream", "newBufferedWriter", "newWriter", "delete*", "touch",
          "forceMkdir", "forceDelete", "cleanDirectory", "as*Sink", "openOutputStream", "append"],
        File, Write, Arguments,
    ),
    touch(
        FILE_UTILITIES,
        &["read*", "lines", "newInputStream", "newBufferedReader", "newReader", "newByteChannel", "newDirectoryStream", "list*",
          "walk*", "size*", "copy*", "move*", "open*", "toByteArray", "toString", "asByteSource", "asCharSource", "contentEquals"],
        File, Use, Arguments,
    ),
    touch(&["*"], &["getResourceAsStream", "getSystemResource*"], ClassPath, Use, Arguments),
    touch(&["Class", "*ClassLoader", "Resources", ""], &["getResource", "getResources"], ClassPath, Use, Arguments),
    touch(&["IOUtils"], &["resourceTo*"], ClassPath, Use, Arguments),
    touch(&["ResourceBundle"], &["getBundle"], ClassPath, Use, Arguments),
    touch(&["ClassPathResource", "ClassPathXmlApplicationContext"], &["new"], ClassPath, Use, Arguments),
    touch(&["FileSystemXmlApplicationContext"], &["new"], File, Use, Arguments),
    touch(&["DriverManager"], &["getConnection"], Database, Use, Arguments),
    touch(&["Persistence"], &["createEntityManagerFactory"], Database, Use, Arguments),
    touch(&["*DataSource"], &["getConnection"], Database, Use, Receiver),
    touch(&["Connection"], &["createStatement", "prepareStatement", "prepareCall", "getMetaData", "commit"], Database, Use, Receiver),
    touch(&["Statement", "PreparedStatement", "CallableStatement"], &["execute*"], Database, Use, Receiver),
    touch(&["*JdbcTemplate", "*JdbcOperations"], &["query*", "update", "execute", "batchUpdate"], Database, Use, Receiver),
    touch(&["*EntityManager"], &["persist*", "find", "merge", "remove", "flush", "create*Query"], Database, Use, Receiver),
    touch(&["SessionFactory"], &["openSession", "getCurrentSession"], Database, Use, Receiver),
    touch(&["SQLiteDatabase"], &["open*", "query", "rawQuery", "execSQL", "insert*", "update", "delete"], Database, Use, Receiver),
    touch(&["SQLiteOpenHelper"], &["getReadableDatabase", "getWritableDatabase"], Database, Use, Receiver),
    touch(&["MongoClients"], &["create"], Database, Use, Arguments),
    touch(&["MongoClient", "Jedis", "JedisPool"], &["new"], Database, Use, Arguments),
    touch(&["URL"], &["openStream", "openConnection", "getContent"], Network, Use, Receiver),
    touch(&["*URLConnection"], &["connect", "getInputStream", "getOutputStream", "getResponseCode"], Network, Use, Receiver),
    touch(&["Socket", "ServerSocket", "DatagramSocket", "MulticastSocket"], &["new"], Network, Use, Arguments),
    touch(&["Socket", "SSLSocket"], &["connect", "getInputStream", "getOutputStream"], Network, Use, Receiver),
    touch(&["SocketChannel", "ServerSocketChannel", "DatagramChannel"], &["open"], Network, Use, Arguments),
    touch(&["*HttpClient"], &["send", "sendAsync", "execute", "executeMethod", "newCall"], Network, Use, Receiver),
];

pub(crate) fn touch_of(owner: &str, method: &str) -> Option<&'static Touch> {
    TOUCHES.iter().find(|touch| touch.owners.has(owner) && touch.methods.has(method))
}

/// Types whose values name a file.
pub(crate) const FILE_TYPES: Names = Names(&["File", "Path"]);
/// Types whose values are an open resource, if they were made from one.
pub(crate) const HANDLE_TYPES: Names = Names(&[
    "*InputStream",
    "*OutputStream",
    "*Reader",
    "*Writer",
    "*Channel",
    "*Connection",
    "*Socket",
    "Scanner",
    "ResultSet",
    "*File",
    "URL",
    "*Resource",
]);
/// Calls that read or process a file that they are handed, rather than keep it as a value.
pub(crate) const FILE_CONSUMERS: Names = Names(&[
    "read*",
    "load*",
    "parse*",
    "open*",
    "import*",
    "process*",
    "scan*",
    "compile*",
    "unzip*",
    "extract*",
    "upload*",
    "unmarshal*",
    "deserialize*",
    "decode*",
    "contentOf",
    "linesOf",
    "fromFile",
    "copy*",
]);
pub(crate) const FILE_PRODUCERS: Names =
    Names(&["write*", "save*", "store*", "export*", "marshal*", "dump*", "download*"]);
/// Types whose constructors open a file that they are handed.
pub(crate) const FILE_CONSUMER_TYPES: Names =
    Names(&["Scanner", "*Reader", "*Parser", "*Loader", "*InputStream", "*Source"]);

pub(crate) const TEMPORARY_TYPES: Names = Names(&["TemporaryFolder", "Jimfs"]);
/// Words in a name or property that mark a temporary file, in lower case.
pub(crate) const TEMPORARY_WORDS: Names = Names(&["temp", "tmp", "temporary", "tmpdir", "tempdir"]);
/// Steps of a fluent assertion, and matchers, that check for a resource.
pub(crate) const EXISTENCE_CHECKS: Names = Names(&[
    "exists",
    "isFile",
    "isRegularFile",
    "isDirectory",
    "canRead",
    "isReadable",
    "isNotNull",
    "notNullValue",
    "anExistingFile",
    "assertNotNull",
    "assumeNotNull",
    "requireNonNull",
    "checkNotNull",
    "notNull",
    "ofNullable",
]);
