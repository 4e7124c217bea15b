.PHONY: all my_mastermind clean fclean re

all: my_mastermind

# Always run: cargo knows best whether anything has changed.
my_mastermind:
	cargo build --release --locked --bin $@ --target-dir target
	cp -f target/release/$@ $@

clean:
	cargo clean --release --target-dir target

fclean: clean
	rm -f my_mastermind

re: fclean
	$(MAKE) all
