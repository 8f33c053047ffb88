#pragma once

#include <QPlainTextEdit>

namespace sokoscope {

class MapSession;

/// The text of a tab's pasted path, with the current step, the lost step and the illegal step lit in it.
class PathEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    PathEditor();

    void showText(const QString& text);
    void lightSteps(MapSession& session);

    /// Puts the cursor behind the playhead's step, or else at the end.
    void placeCursor(MapSession& session);

signals:
    /// By the user.
    void edited(const QString& text);
    void clickedAt(int offset, int line);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void reveal(int offset);

    QString m_text;
};

} // namespace sokoscope
