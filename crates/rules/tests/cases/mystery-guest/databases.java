// src/test/java/shop/Pool.java
package shop;

import java.sql.*;

class Pool {
    static final ThreadLocal<Connection> CURRENT = new ThreadLocal<>();

    static Connection current() { return CURRENT.get(); }
}

// src/test/java/shop/SchemaRule.java
package shop;

class SchemaRule extends ExternalResource {
    protected void before() throws Exception { java.sql.DriverManager.getConnection("jdbc:shop"); }
}

// src/test/java/shop/OrdersTest.java
package shop;

import static org.mockito.Mockito.mock;

import java.sql.Connection;
import java.sql.DriverManager;
import org.junit.runners.model.Statement;

public class OrdersTest {
    @Rule public SchemaRule schema = new SchemaRule();
    @Autowired OrderRepository repository;
    @MockBean StockRepository stock;
    @PersistenceContext EntityManager entities;
    private Connection none;
    Orders orders;
    JdbcTemplate template;

    @Before public void connect() throws Exception {
        Connection connection = DriverManager.getConnection("jdbc:shop");
        orders = new Orders(connection);
        template = new JdbcTemplate();
        template.setDataSource(mock(DataSource.class));
    }

    @Test public void callsConnection() throws Exception { Pool.current().getMetaData(); } // !
    @Test public void handsOnConnection() { new Orders(Pool.current()).count(); } // !
    @Test public void madeFromConnection() { orders.count(); } // !
    @Test public void injectedRepository() { repository.findAll(); } // !
    @Test public void entityManager() { entities.persist(new Order()); } // !
    @Test public void rule() { schema.tables(); } // !

    @Test public void onlyCompared() { assertNotNull(repository); }
    @Test public void mockedRepository() { stock.findAll(); }
    @Test public void mockedConnection() { new Orders(mock(Connection.class)).count(); }
    @Test public void fakeConnection() { Connection own = new FakeConnection(); new Orders(own); }
    @Test public void nullConnection() { new Orders(none).toSql(); }
    @Test public void mockGivenToSetter() { template.update("delete from orders"); }
    @Test public void callback() { new Orders().prepare((Connection given) -> given.commit()); }
    @Test public void storedCallback() { Work work = (Connection given) -> given.commit(); }
    @Test public void namesake(Statement statement) throws Throwable { statement.evaluate(); }
}
