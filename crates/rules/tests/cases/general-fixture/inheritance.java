// src/test/java/AbstractGraphTest.java
abstract class AbstractGraphTest {
    Graph graph;
    Editor editor;

    @BeforeEach void init() {
        graph = create();
        editor = new Editor();
    }

    abstract Graph create();
    abstract void addNode();

    @Test void editsThroughSubclass() { addNode(); graph.nodes(); }
    @Test void onlyReads() { graph.nodes(); } // !
}

// src/test/java/TreeTest.java
class TreeTest extends AbstractGraphTest {
    static Shape shape;

    @BeforeAll static void choose() { shape = new Shape(); }

    Graph create() { return new Tree(shape); }
    void addNode() { editor.add(graph); }

    @Test void inheritedFixtureHandsItOn() { graph.nodes(); }
    @Test void usesNeither() { new Editor().clear(); } // !
}
