package shop;

import java.io.IOException;

public class Cart {
    private int size;

    public int add(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("negative");
        }
        return size += count;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public String owner() {
        return "guest";
    }

    public Cart save(String name) throws IOException {
        if (name.isEmpty()) {
            throw new IOException("no name");
        }
        return this;
    }

    /** Equal to its owner's name, though no name is equal to it. */
    public Object label() {
        return new Object() {
            @Override
            public boolean equals(Object other) {
                return owner().equals(other);
            }
        };
    }

    @Override
    public String toString() {
        return "cart of " + ++size;
    }
}
