"""What the form for a new game asks while it is being filled in."""

from fastapi import APIRouter, HTTPException, Request

from pandemic import boards
from pandemic.options import describe_board
from pandemic.server import lobby, protocol

router = APIRouter(prefix="/api")


@router.post("/drafts")
async def judge_draft(draft: protocol.Draft) -> protocol.Verdict:
    return lobby.judge(draft)


@router.post("/boards")
async def read_board(request: Request) -> protocol.OwnBoard:
    """The body is the file as it is. Nothing is kept: the form sends the board back with its options."""
    try:
        board = boards.parse(await request.body())
    except ValueError as error:
        raise HTTPException(400, str(error)) from error
    return protocol.OwnBoard(label=board.name, text=describe_board(board), content=boards.write_board(board))
