//! The calls that reach files and class-path resources, and the names that tell how a resource is used.

use super::{Names, services};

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

impl Medium {
    /// Whether it is something that a test can check for before it opens it.
    pub fn is_stored(self) -> bool {
        matches!(self, Self::File | Self::ClassPath)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It needs the resource to be there.
    Use,
    /// It makes or deletes the resource.
    Write,
    /// It asks whether the resource is there.
    Probe,
}

/// Which part of a call says where the resource is. A call that lacks that part reaches nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Location {
    /// The receiver, if there is one.
    Receiver,
    /// The receiver and the arguments, of which there is at least one.
    Arguments,
    /// The first argument that is a file or path, else the first.
    Source,
    /// The same, provided that it is a file, a path or a name: the call has in-memory overloads.
    NamedSource,
    /// The second argument, if it is a file or path.
    Target,
}

/// Calls that reach a resource.
pub struct Io {
    /// For types with common names: where they must come from. Empty for any.
    pub packages: &'static [&'static str],
    /// `*` matches unknown types too.
    pub owners: Names,
    /// The constructor's name is `new`, which `*` does not match.
    pub methods: Names,
    pub medium: Medium,
    pub access: Access,
    pub location: Location,
    /// The classes that, in a file that imports one, answer these calls in the process.
    pub interceptors: Names,
}

type Words = &'static [&'static str];

impl Io {
    pub const fn new(owners: Words, methods: Words, medium: Medium, access: Access, location: Location) -> Self {
        Self {
            packages: &[],
            owners: Names(owners),
            methods: Names(methods),
            medium,
            access,
            location,
            interceptors: Names::NONE,
        }
    }

    pub const fn unless_beside(self, interceptors: Words) -> Self {
        Self { interceptors: Names(interceptors), ..self }
    }

    pub const fn within(self, packages: Words) -> Self {
        Self { packages, ..self }
    }

    pub fn has_method(&self, name: &str) -> bool {
        if self.methods.patterns == ["*"] {
            name != "new" && !services::LOCAL_CALLS.has(name)
        } else {
            self.methods.has(name)
        }
    }
}

use Access::{Probe, Use, Write};
use Location::{Arguments, NamedSource, Receiver, Source, Target};
use Medium::{ClassPath, File};

const UTILITIES: Words = &["Files", "FileUtils", "FileUtil", "MoreFiles", "FileChannel", "AsynchronousFileChannel"];

#[rustfmt::skip]
static FILES: &[Io] = &[
    Io::new(&["FileInputStream", "FileReader", "ZipFile", "JarFile", "FileImageInputStream"], &["new"], File, Use, Source),
    Io::new(&["RandomAccessFile", "FileSystemXmlApplicationContext"], &["new"], File, Use, Source),
    Io::new(&["FileOutputStream", "FileWriter"], &["new"], File, Write, Source),
    Io::new(&["PrintWriter", "PrintStream"], &["new"], File, Write, NamedSource),
    Io::new(&["File"], &["exists", "isFile", "isDirectory", "canRead", "canWrite", "canExecute"], File, Probe, Receiver),
    Io::new(&["File"], &["createNewFile", "mkdir", "mkdirs", "delete", "deleteOnExit", "renameTo"], File, Write, Receiver),
    Io::new(&["File"], &["list", "listFiles", "length", "lastModified"], File, Use, Receiver),
    // Kotlin's extensions.
    Io::new(&["File", "Path"], &["readText", "readBytes", "readLines", "forEachLine", "useLines", "inputStream", "reader", "bufferedReader", "walk*"], File, Use, Receiver),
    Io::new(&["File", "Path"], &["writeText", "writeBytes", "appendText", "outputStream", "writer", "bufferedWriter", "deleteRecursively"], File, Write, Receiver),
    Io::new(&["Path"], &["toRealPath"], File, Use, Receiver),
    Io::new(UTILITIES, &["exist*", "notExists", "isRegularFile", "isDirectory", "isReadable", "isWritable"], File, Probe, Source),
    Io::new(
        UTILITIES,
        &["write*", "createFile", "createDirector*", "newOutputStream", "newBufferedWriter", "newWriter", "delete*", "touch",
          "mkdir*", "forceMkdir", "forceDelete", "cleanDirectory", "asByteSink", "asCharSink", "openOutputStream", "append*"],
        File, Write, Source,
    ),
    Io::new(UTILITIES, &["copy*", "move*"], File, Write, Target),
    Io::new(UTILITIES, &["copy*", "move*"], File, Use, NamedSource),
    Io::new(
        UTILITIES,
        &["read*", "load*", "lines", "lineIterator", "newInputStream", "newBufferedReader", "newReader", "newByteChannel",
          "newDirectoryStream", "list*", "walk*", "find", "size*", "open", "openInputStream", "toByteArray", "toString",
          "asByteSource", "asCharSource", "contentEquals", "mismatch", "getLastModifiedTime"],
        File, Use, Source,
    ),
    Io::new(&["FileSystem"], &["exists", "isFile", "isDirectory"], File, Probe, Arguments).within(&["org.apache.hadoop"]),
    Io::new(&["FileSystem"], &["create", "mkdirs", "delete"], File, Write, Arguments).within(&["org.apache.hadoop"]),
    Io::new(&["FileSystem"], &["open", "listStatus", "getFileStatus"], File, Use, Arguments).within(&["org.apache.hadoop"]),
    Io::new(&["*"], &["getResourceAsStream", "getSystemResource", "getSystemResources", "getSystemResourceAsStream"], ClassPath, Use, Arguments),
    Io::new(&["Class", "*ClassLoader", "Resources", ""], &["getResource", "getResources"], ClassPath, Use, Arguments),
    Io::new(&["*"], &["getResourcePath", "getResourceFile", "resourcePath", "resourceFile", "*PathToResource"], ClassPath, Use, NamedSource),
    Io::new(&["IOUtils"], &["resourceTo*"], ClassPath, Use, Arguments),
    Io::new(&["ResourceBundle"], &["getBundle"], ClassPath, Use, Arguments),
    Io::new(&["ResourceUtils"], &["getFile"], ClassPath, Use, NamedSource).within(&["org.springframework"]),
    Io::new(&["ResourceHelpers"], &["resourceFilePath"], ClassPath, Use, Arguments),
    Io::new(&["FixtureHelpers"], &["fixture"], ClassPath, Use, Arguments),
    Io::new(&["JavaFileObjects"], &["forResource"], ClassPath, Use, Arguments),
    Io::new(&["AssetManager"], &["open", "openFd"], ClassPath, Use, Arguments),
    Io::new(&["ClassPathResource", "ClassPathXmlApplicationContext", "GenericXmlApplicationContext"], &["new"], ClassPath, Use, Arguments),
];

/// The rows that may apply to calls on a type.
pub fn rows_for(owner: &str) -> impl Iterator<Item = &'static Io> {
    FILES.iter().chain(services::SERVICES).filter(move |row| row.owners.has(owner))
}

/// Whether the type's values stand for a database or a peer on the network.
pub fn is_service_type(name: &str) -> bool {
    services::SERVICES.iter().any(|row| row.owners.has(name) && name != "URL")
}

/// Annotations on a test that load its data.
pub fn medium_of_annotation(name: &str) -> Option<Medium> {
    match name {
        "CsvFileSource" => Some(ClassPath),
        "Sql" | "SqlGroup" | "DataSet" | "DatabaseSetup" | "UsingDataSet" => Some(Medium::Database),
        _ => None,
    }
}

/// What a step of a fluent assertion does with the file that it is about.
pub fn access_of_assertion(step: &str) -> Option<Access> {
    const PROBES: Names =
        Names(&["exists*", "doesNotExist", "isFile", "isRegularFile", "isDirectory", "canRead", "isReadable"]);
    const READS: Names =
        Names(&["hasContent", "hasBinaryContent", "hasSameContentAs", "content", "binaryContent", "hasDigest"]);
    PROBES.has(step).then_some(Probe).or(READS.has(step).then_some(Use))
}

/// The JDK's types whose values name a file.
pub const FILE_TYPES: Names = Names(&["File", "Path"]);
/// Types that take a file for its address alone, as in Android's `Uri.fromFile`.
pub const ADDRESS_TYPES: Names = Names(&["Uri"]);
/// Types whose values are an open or located resource, if they were made from one.
#[rustfmt::skip]
pub const HANDLE_TYPES: Names = Names(&[
    "*InputStream", "*OutputStream", "*Reader", "*Writer", "*Channel", "*Connection", "*Source", "Scanner", "*File",
    "Path", "URL", "URI", "*Resource",
]);

/// Calls that read a file that they are handed, as an object or by its name.
#[rustfmt::skip]
pub const LOADERS: Names = Names(&[
    "read*", "load*", "open*", "import*", "unzip*", "unmarshal*", "fromFile", "fromResource", "fromClasspath", "parseFile", "parseResource*", "*FromFile",
    "*FromPath", "*FromResource", "*FromClasspath", "*FromClassPath", "*AsStream", "*AsString", "getReader", "getStream",
    "getInputStream", "executeScript*", "runScript", "addScript*", "contentOf", "linesOf",
]);
/// Calls that read a `File` or `Path` that they are handed, but take a string as the text itself.
#[rustfmt::skip]
pub const CONSUMERS: Names = Names(&[
    "parse*", "process*", "scan*", "compile*", "extract*", "upload*", "deserialize*", "decode*", "copy*",
]);
#[rustfmt::skip]
pub const PRODUCERS: Names = Names(&[
    "write*", "save*", "store*", "export*", "marshal*", "dump*", "download*", "generate*", "delete*", "createParent*", "mkdir*",
]);
/// Types whose constructors open a file that they are handed.
pub const CONSUMER_TYPES: Names = Names(&["Scanner", "*Reader", "*Parser", "*InputStream", "*Source"]);
/// Calls that take a file, or its name, for no more than a value.
#[rustfmt::skip]
pub const VALUE_USERS: Names = Names(&[
    "get*", "is*", "has*", "to*", "equal*", "eq", "same", "compare*", "contains*", "starts*", "ends*", "match*", "assert*",
    "should*", "format*", "print*", "append", "concat", "normalize*", "resolve*", "relativ*", "then*", "will*", "andReturn",
    "*Name", "*Path", "*Extension", "*Of", "of", "asList", "list", "array", "singleton*", "add", "put", "clean*",
]);
/// The exceptions by which a method says that it does I/O.
pub const IO_EXCEPTIONS: Names = Names(&["IOException", "FileNotFoundException", "NoSuchFileException"]);

/// The exceptions for a missing file or a bad argument, and the assertions that are named after them.
pub const REFUSALS: Names = Names(&[
    "*IOException",
    "FileNotFoundException",
    "NoSuchFileException",
    "*NullPointerException",
    "*IllegalArgumentException",
]);

/// How the paths of the files that are kept with a project's tests start.
const PROJECT_PATHS: Names =
    Names(&["src/test/*", "src/main/*", "src/it/*", "testdata/*", "test-data/*", "test/resources*"]);
const CLASS_PATH_LOCATIONS: Names = Names(&["classpath:*", "classpath*:*"]);
#[rustfmt::skip]
const FILE_EXTENSIONS: Names = Names(&[
    "txt", "xml", "json", "yml", "yaml", "properties", "csv", "tsv", "conf", "cfg", "ini", "toml", "sql", "cql", "xsd",
    "xsl", "xslt", "wsdl", "dtd", "html", "htm", "css", "js", "md", "log", "dat", "bin", "ser", "zip", "jar", "war", "gz",
    "bz2", "tar", "png", "jpg", "jpeg", "gif", "bmp", "svg", "pdf", "doc", "docx", "xls", "xlsx", "mp3", "mp4", "wav",
    "pem", "crt", "jks", "p12", "keystore", "groovy", "java", "ftl", "vm", "proto", "avro", "ttl", "rdf", "bpmn",
]);

/// Where a text points, if it can only be the place of one of the project's files.
pub fn medium_of_location(text: &str) -> Option<Medium> {
    let path = text.trim_start_matches(['.', '/']);
    PROJECT_PATHS.has(path).then_some(File).or(CLASS_PATH_LOCATIONS.has(text).then_some(ClassPath))
}

pub fn is_file_name(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(start, extension)| {
        FILE_EXTENSIONS.has(extension) && !start.contains([' ', '*', '{', '<', '=']) && !start.contains("://")
    })
}

/// Whether a path lies where a build puts what it makes.
pub fn is_build_output(text: &str) -> bool {
    (const { Names(&["target", "build", "target/*", "build/*"]) }).has(text.trim_start_matches("./"))
        && !text.contains("classes")
}

/// Whether a name shows that its user has no doubt about the resource: a class's own bytes, or one meant to be missing.
pub fn is_beyond_doubt(text: &str) -> bool {
    const MISSING: &[&str] = &["nonexist", "notexist", "doesntexist", "nosuch", "missingfile", "bogus"];
    let letters: String = text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
    let stem = text.rsplit('/').next().and_then(|name| name.split('.').next());
    text.ends_with(".class") || stem == Some("missing") || MISSING.iter().any(|word| letters.contains(word))
}

pub const TEMPORARY_TYPES: Names = Names(&["TemporaryFolder", "Jimfs", "MemoryFileSystemBuilder"]);
pub const TEMPORARY_FOLDERS: Names = Names(&["java.io.tmpdir", "getCacheDir", "getExternalCacheDir"]);
/// Words in a name that mark a temporary file or a test double, in lower case.
pub const STAND_IN_WORDS: &[&str] =
    &["temp", "tmp", "temporary", "tmpdir", "tempdir", "mock", "mocked", "fake", "stub", "dummy"];
/// Calls and matchers that check that a value is there.
#[rustfmt::skip]
pub const EXISTENCE_CHECKS: Names = Names(&[
    "exists", "isReadable", "isNotNull", "isNull", "notNullValue", "nullValue", "anExisting*", "aReadableFile",
    "assertNotNull", "assertNull", "assumeNotNull", "requireNonNull", "checkNotNull", "notNull", "nonNull", "ofNullable",
]);
pub const NULL_GUARDS: Names = Names(&["requireNonNull", "checkNotNull", "assertNotNull", "orElseThrow"]);
/// Calls that answer null for a missing resource.
pub const LOOKUPS: Names = Names(&["getResource*", "getSystemResource*", "listFiles"]);
/// Calls that make one form of a path from another, or a list of paths.
#[rustfmt::skip]
pub const PATH_BUILDERS: Names = Names(&[
    "asList", "singletonList", "get", "of", "resolve", "file", "getFile", "toFile", "toPath", "getPath", "getAbsolute*", "getCanonical*", "toAbsolutePath",
]);
pub const MOCK_ANNOTATIONS: Names = Names(&["Mock*", "InjectMock*", "Injectable"]);
