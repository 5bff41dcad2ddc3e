//! The calls that reach databases and the network.

use super::Names;
use super::io::Access::Use;
use super::io::Io;
use super::io::Location::{Arguments, Receiver};
use super::io::Medium::{self, Database, Network};

type Words = &'static [&'static str];

const fn database(owners: Words, methods: Words) -> Io {
    Io::new(owners, methods, Database, Use, Receiver)
}

const fn network(owners: Words, methods: Words) -> Io {
    Io::new(owners, methods, Network, Use, Receiver)
}

/// Marks a type whose values are open connections: nearly every call reaches the service, and so does handing one on.
pub const LIVE: Words = &["*"];

/// Calls on an open connection that stay in the process.
#[rustfmt::skip]
pub const LOCAL_CALLS: Names = Names(&[
    "toString", "equals", "hashCode", "getClass", "close", "stop", "shutdown", "setDataSource", "getDataSource",
    "*Translator", "builder",
]);

/// Calls that read from wherever a URL points, which may be a file.
pub const URL_READS: Names = Names(&["openStream", "openConnection", "getContent"]);

const REST_CALLS: Words = &["*ForEntity", "*ForObject", "*ForLocation", "exchange", "put", "delete", "withBasicAuth"];

#[rustfmt::skip]
pub(super) static SERVICES: &[Io] = &[
    Io::new(&["DriverManager"], &["getConnection"], Database, Use, Arguments),
    database(&["*DataSource"], &["getConnection"]),
    database(&["Connection", "Statement", "PreparedStatement", "CallableStatement"], LIVE).within(&["java.sql"]),
    database(&["Persistence"], &["createEntityManagerFactory"]),
    database(&["EntityManagerFactory"], &["createEntityManager"]),
    database(&["EntityManager", "TestEntityManager"], LIVE),
    database(&["SessionFactory"], &["openSession", "openStatelessSession", "getCurrentSession"]).within(&["org.hibernate"]),
    database(&["Session", "StatelessSession"], LIVE).within(&["org.hibernate", "com.datastax", "org.neo4j"]),
    database(&["*JdbcTemplate", "*JdbcOperations", "QueryRunner"], &["query*", "update", "execute", "batch*", "insert"]),
    database(&["JdbcClient", "DatabaseClient"], &["sql"]),
    Io::new(&["JdbcTestUtils"], &["count*", "delete*", "drop*"], Database, Use, Arguments),
    database(&["EmbeddedDatabase"], LIVE),
    database(&["EmbeddedDatabaseBuilder", "EmbeddedPostgres"], &["new", "start", "builder"]),
    database(&["SqlSessionFactory"], &["openSession"]),
    database(&["Jdbi", "DBI"], &["open", "onDemand", "*Handle", "*Transaction"]),
    database(&["Handle"], LIVE).within(&["org.jdbi", "org.skife.jdbi"]),
    database(&["Flyway", "Liquibase"], &["migrate", "update", "clean"]),
    database(&["SqlSession", "SQLiteDatabase", "CqlSession", "GraphDatabaseService"], LIVE),
    database(&["*OpenHelper"], &["getReadableDatabase", "getWritableDatabase"]),
    database(&["MongoClients"], &["create"]),
    database(&["MongoClient", "Jedis", "JedisPool", "RedisServer"], &["new", "getResource", "start"]),
    database(&["MongoClient", "MongoDatabase", "MongoCollection", "DBCollection", "*MongoTemplate", "MongoOperations"], LIVE),
    database(&["Jedis", "JedisCluster", "*RedisTemplate", "RedisCommands", "RedissonClient", "MemcachedClient"], LIVE),
    database(&["Table", "HTable", "Admin", "HBaseAdmin", "HBaseTestingUtility"], LIVE).within(&["org.apache.hadoop.hbase"]),
    database(&["*SQLContainer", "MongoDBContainer", "MariaDBContainer", "OracleContainer", "CassandraContainer"], LIVE),
    network(&["URL"], URL_READS.patterns),
    network(&["*URLConnection"], &["connect", "getInputStream", "getOutputStream", "getResponse*", "getContent*"]),
    Io::new(&["Socket", "ServerSocket", "DatagramSocket", "MulticastSocket", "ZooKeeper"], &["new"], Network, Use, Arguments),
    network(&["Socket", "SSLSocket"], &["connect", "getInputStream", "getOutputStream", "startHandshake"]),
    network(&["*ServerSocket", "DatagramSocket", "MulticastSocket"], &["accept", "bind", "send", "receive"]),
    network(&["*SocketChannel", "DatagramChannel"], &["open", "connect", "bind"]),
    network(&["*HttpClient", "*HttpAsyncClient"], &["send", "sendAsync", "execute*", "newCall", "prepare*", "newRequest"]),
    network(&["HttpRequest"], &["get", "post", "put", "delete", "head"]).within(&["com.github.kevinsawicki"]),
    network(&["Request"], &["Get", "Post", "get", "post"]).within(&["org.apache.http.client.fluent", "org.apache.hc.client5.http.fluent"]),
    network(&["Unirest", "Jsoup"], &["get", "post", "put", "delete", "connect"]),
    network(&["Client"], &["target", "resource"]).within(&["javax.ws.rs", "jakarta.ws.rs", "com.sun.jersey"]),
    network(&["RestAssured"], &["given", "when", "get", "post", "put", "delete"]),
    network(&["TestRestTemplate"], REST_CALLS),
    network(&["RestTemplate"], REST_CALLS).unless_beside(&["MockRestServiceServer", "MockMvcClientHttpRequestFactory"]),
    network(&["Selenide", "SelenideDriver"], &["open"]),
    network(&["WebDriver", "ChromeDriver", "FirefoxDriver", "RemoteWebDriver"], &["get", "navigate"]),
    network(&["Bootstrap", "ServerBootstrap"], &["connect", "bind"]).within(&["io.netty", "org.jboss.netty"]),
    network(&["*WebSocketClient", "FTPClient", "SSHClient"], &["connect", "connectBlocking"]),
    network(&["ZooKeeper", "CuratorFramework", "KafkaProducer", "KafkaConsumer", "MiniDFSCluster", "GreenMail*"], LIVE),
    network(&["*Container"], LIVE).within(&["org.testcontainers"]),
    network(&["*Server", "Tomcat", "Undertow"], &["start", "bind", "listen"]),
    network(&["MockWebServer"], &["enqueue", "takeRequest", "setDispatcher"]),
    network(&["WireMock*"], &["stubFor", "givenThat"]),
    network(&["DropwizardApp*", "DropwizardClient*"], &["getLocalPort", "getAdminPort", "client", "baseUri"]),
];

/// Servers that listen on a real port, although they are named like test doubles.
pub const MOCK_SERVERS: Names = Names(&["MockWebServer", "WireMock*"]);
/// Calls that set a server going, whatever its class.
pub const STARTS: Names = Names(&["start", "bind", "listen"]);
/// The methods by which a JUnit rule or extension prepares a test.
pub const RULE_HOOKS: Names = Names(&["before*", "starting", "apply"]);
/// Annotations by which a container fills a field.
pub const INJECTIONS: Names = Names(&["Autowired", "Inject", "Resource", "EJB"]);
/// Types that hold what a service answered, rather than a way to reach it.
#[rustfmt::skip]
pub const DATA_TYPES: Names = Names(&[
    "int", "long", "double", "boolean", "byte", "Integer", "Long", "Boolean", "String", "*List", "*Map", "Set", "Collection",
]);

/// What an injected field of this type reaches.
pub fn medium_of_bean(r#type: &str) -> Option<Medium> {
    (const { Names(&["*Repository", "*Dao", "*DAO", "DataSource"]) }).has(r#type).then_some(Database)
}

/// What a field with this annotation reaches.
pub fn medium_of_field_annotation(name: &str) -> Option<Medium> {
    matches!(name, "LocalServerPort" | "LocalManagementPort" | "ArquillianResource").then_some(Network)
}

/// What a JUnit rule or extension runs, going by a word of its type's name.
pub fn medium_of_rule_word(word: &str) -> Option<Medium> {
    match word {
        "Database" | "Db" | "DB" | "DAO" | "Cassandra" | "Mongo" | "Redis" | "Postgres" | "Jdbi" => Some(Database),
        "Server" | "Kafka" | "Zookeeper" | "Cluster" | "Docker" => Some(Network),
        _ => None,
    }
}
