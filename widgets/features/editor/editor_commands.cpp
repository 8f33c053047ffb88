#include "features/editor/editor.h"
#include "features/editor/grid_edits.h"
#include "formats/maps/map_writer.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sokoscope {

void Editor::copy() const {
    auto* data = new QMimeData;
    if (m_marquee.isNull())
        data->setText(documentText(m_session.document().map()));
    else
        Patch(grid(), m_marquee).toClipboard(*data);
    QGuiApplication::clipboard()->setMimeData(data);
}

void Editor::cut() {
    if (m_marquee.isNull())
        setMarquee(spanOf(m_cursor, m_cursor));
    copy();
    Grid after = grid();
    clearRect(after, m_marquee);
    m_session.document().editGrid(tr("Cut"), after);
}

void Editor::erase() {
    Grid after = grid();
    clearRect(after, m_marquee.isNull() ? spanOf(m_cursor, m_cursor) : m_marquee);
    m_session.document().editGrid(tr("Erase"), after);
}

void Editor::paste(const Patch& patch) {
    const QPoint corner = m_marquee.isNull() ? pointOfCell(m_cursor) : m_marquee.topLeft();
    const std::optional<QRect> place = placeFor(grid(), {corner, patch.size()});
    if (!place) {
        emit refused(tr("The clipboard holds %1×%2 cells, which do not fit on this map.")
                         .arg(patch.size().width())
                         .arg(patch.size().height()));
        return;
    }
    Grid after = grid();
    patch.stamp(after, place->topLeft());
    m_session.document().editGrid(tr("Paste"), after);
    setMarquee(*place);
}

void Editor::reshape(Reshape how) {
    MapDocument& document = m_session.document();
    const QString text = how == Reshape::FlipAcross || how == Reshape::FlipDown ? tr("Flip") : tr("Rotate");
    if (m_marquee.isNull() || cellsIn(m_marquee) == grid().area()) {
        if (const std::optional<MapFile> map = reshapedMap(document.map(), how))
            document.edit(text, *map);
        else
            emit refused(tr("Turned, the map would be %1 rows high, and the most is %2. Turn a selection, or "
                            "give the map a half turn.")
                             .arg(grid().width())
                             .arg(maxHeight));
        return;
    }
    const Patch patch = Patch(grid(), m_marquee).reshaped(how);
    const QRect wanted(m_marquee.topLeft(), patch.size());
    const std::optional<QRect> place =
        wanted == m_marquee ? wanted : fittedWithin(wanted, {1, 1, grid().width() - 2, grid().height() - 2});
    if (!place) {
        emit refused(tr("Turned, the selection would not fit inside the border."));
        return;
    }
    Grid after = grid();
    clearRect(after, m_marquee);
    patch.stamp(after, place->topLeft());
    document.editGrid(text, after);
    setMarquee(*place);
}

void Editor::setLabel(Cell cell, const Label& label) {
    if (!carriesLabel(grid().tile(cell))) {
        emit refused(tr("Only a box or an exit takes a label. Move the cursor onto one first."));
        return;
    }
    Grid after = grid();
    after.setLabel(cell, label);
    m_session.document().editGrid(tr("Set label"), after);
}

} // namespace sokoscope
