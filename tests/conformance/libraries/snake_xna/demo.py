raise SystemExit("a module without XNA's types must not be imported")
