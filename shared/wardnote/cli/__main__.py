from wardnote.cli.main import main

main()
