#pragma once

#include "canvas/board_view.h"
#include "canvas/overlay.h"
#include "document/map_session.h"

#include <QPointer>

namespace sokoscope {

class BoardLayers;
class EditTool;
class Legend;

/// Shows a session: the map while it is edited, else the path at the playhead, with overlays and a legend.
class MapCanvas : public BoardView {
    Q_OBJECT

public:
    /// Returns whether it used the key.
    using KeyHandler = std::function<bool(const QKeyEvent&)>;

    explicit MapCanvas(MapSession& session, QWidget* parent = nullptr);
    ~MapCanvas() override;

    /// Call it at most once. The tool must outlive the canvas.
    void setEditTool(EditTool& tool);

    /// The cell under the pointer, or else the cursor's while the map is edited.
    std::optional<Cell> pointedCell() const;

    /// Shows a text field over the cell, with the keyboard, and owns it.
    void showField(QWidget* field, Cell cell);

    /// It gets the keys while the canvas is in Manual mode.
    void setManualKeyHandler(KeyHandler handler) { m_manualKeys = std::move(handler); }

    void addOverlay(const OverlayKind& kind, bool shown);
    void setOverlayShown(const QString& id, bool shown);

    /// Of the overlays that are on and drawing.
    std::vector<LegendEntry> legendEntries() const;

    /// The board as it is shown, with its overlays but no cursor, fitted into `target` on any device.
    void paintPicture(QPainter& painter, const QRectF& target) const;

signals:
    /// Anything but the animation.
    void changed();
    /// Why a key did nothing.
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void pointerPressed(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerLeft() override;

private:
    bool isEditing() const;
    bool replayKey(const QKeyEvent& event);
    void followSession();
    void placeLegend();

    MapSession& m_session;
    EditTool* m_editTool = nullptr;
    QPointer<QWidget> m_field;
    BoardLayers* m_layers;
    Legend* m_legend;
    QTimer m_legendRefresh;
    KeyHandler m_manualKeys;
};

} // namespace sokoscope
