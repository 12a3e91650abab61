from horizon.cli import main

main()
