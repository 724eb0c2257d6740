"""The commands that serve the review page and manage who may use it."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wardnote.cli.options import AsOfOption, Encounters, ModelOption, StrategyOption, WriterOption

if TYPE_CHECKING:
    from wardnote.review.accounts import Accounts

app = typer.Typer()
account = typer.Typer(help="Manage the review page's local accounts and tokens.", no_args_is_help=True)
app.add_typer(account, name="account")


class RoleName(StrEnum):
    CLINICIAN = "clinician"
    RESIDENT = "resident"
    OPERATOR = "operator"
    AUDITOR = "auditor"


RoleOption = Annotated[RoleName, typer.Option("--role", help="A resident's note needs a clinician's co-signature.")]


@app.command()
def review(
    sources: Annotated[
        list[Path] | None, typer.Argument(metavar="SOURCE...", help="Files or folders of records.")
    ] = None,
    encounters: Encounters = None,
    writer: WriterOption = None,
    model: ModelOption = None,
    strategy: StrategyOption = None,
    as_of: AsOfOption = None,
    port: Annotated[int | None, typer.Option(help="8080 by default.")] = None,
    openapi: Annotated[bool, typer.Option("--openapi", help="Print the OpenAPI document instead.")] = False,
) -> None:
    """Serve the review page for the stays in the sources, with no other server."""
    from wardnote.cli.output import print_json, print_text
    from wardnote.core.errors import InputError
    from wardnote.core.settings import load_settings

    if openapi:
        from wardnote.review.web.app import bare_app

        print_json(bare_app().openapi())
        return
    if not sources:
        raise InputError("name at least one SOURCE to review")

    from wardnote.core.logging import configure_logging
    from wardnote.ingestion.as_of import parse_as_of
    from wardnote.ingestion.sources import read_logs
    from wardnote.review.accounts import FIRST_ACCOUNT
    from wardnote.workflows.review_alone import ReviewAlone
    from wardnote.workflows.serving import serving

    settings = load_settings(writer=writer, model=model, strategy=strategy, http_port=port)
    configure_logging(settings.log_level)
    logs = read_logs(sources, encounters or [], settings)
    alone = ReviewAlone(sources, settings, parse_as_of(as_of) if as_of else None)
    with serving(alone.review.app, settings.http_host, settings.http_port):
        print_text(f"Review at {settings.public_url or f'http://{settings.http_host}:{settings.http_port}'}")
        if password := alone.review.site.accounts.first_password():
            print_text(f"Sign in as {FIRST_ACCOUNT}, with the password {password}")
        print_text("Drafts appear as they are written. Ctrl+C stops the page; edits and signatures are kept.")
        alone.work(logs, lambda failure: print_text(f"wardnote: {failure.item}: {failure.cause}", err=True))


@account.command()
def add(
    account: str,
    role: RoleOption,
    name: Annotated[str | None, typer.Option(help="As it should stand under a signature.")] = None,
) -> None:
    """Add a local account, and print its first password."""
    from wardnote.core.settings.review import Role

    typer.echo(_accounts().add(account, name or account, Role(role)))


@account.command()
def token(name: str, role: RoleOption, days: Annotated[int, typer.Option(min=1, max=3650)] = 90) -> None:
    """Print a new token for a script. It can do all that its role can, except sign."""
    from wardnote.core.settings.review import Role

    typer.echo(_accounts().add_token(name, Role(role), days))


@account.command()
def reset(account: str) -> None:
    """Print a new password for an account, and end its sessions."""
    typer.echo(_accounts().reset(account))


@account.command()
def remove(account: str) -> None:
    """Remove an account or a token, as `list` names it, and end its sessions."""
    _accounts().remove(account)


@account.command("list")
def list_accounts() -> None:
    """List the local accounts and tokens."""
    from wardnote.cli.output import print_text

    for row in _accounts().listed():
        print_text("\t".join(row))


def _accounts() -> "Accounts":
    from wardnote.core.settings import load_settings
    from wardnote.review.accounts import Accounts
    from wardnote.review.database import Database

    settings = load_settings()
    return Accounts(Database(settings), settings)
