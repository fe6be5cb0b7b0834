"""Run the command as `python -m pressgap_cli`."""

from pressgap_cli.main import main

if __name__ == "__main__":
    main()
