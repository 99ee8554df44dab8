"""Imposition: pages in the order that folds into a booklet."""

from io import BytesIO

from pnp.content.sizes import Size


def booklet_page(paper: Size) -> Size:
    """Half a sheet."""
    return Size(max(paper.width, paper.height) / 2, min(paper.width, paper.height))


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each printed side, counted from 0. Those past the last page are blank."""
    last = -(-pages // 4) * 4 - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]


def booklet(pdf: bytes, paper: Size, *, right_to_left: bool = False) -> bytes:
    """Two pages a side, on landscape sheets that are printed on both sides and flipped on the short edge."""
    import pikepdf

    width, height, _ = booklet_page(paper)
    with pikepdf.open(BytesIO(pdf)) as source, pikepdf.new() as result:
        for pair in sides(len(source.pages)):
            sheet = result.add_blank_page(page_size=(2 * width, height))
            drawing = []
            for half, number in enumerate(reversed(pair) if right_to_left else pair):
                if number < len(source.pages):
                    form = result.copy_foreign(source.pages[number].as_form_xobject())
                    # Named by us, since pikepdf's own names are random.
                    name = sheet.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Page{number}"))
                    area = pikepdf.Rectangle(half * width, 0, (half + 1) * width, height)
                    drawing.append(sheet.calc_form_xobject_placement(form, name, area, allow_expand=True))
            sheet.contents_add(b"\n".join(drawing))
        result.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipShortEdge
        )
        if "/Title" in source.docinfo:
            result.docinfo.Title = str(source.docinfo.Title)
        file = BytesIO()
        result.save(file, deterministic_id=True)
    return file.getvalue()
