#pragma once

#include "document/map_session.h"
#include "formats/paths/path_reader.h"

namespace sokoscope {

/// The path that the user has pasted or typed in a tab. It is judged again after every change, the map's too.
class PastedPath : public QObject, public UnsavedWork {
    Q_OBJECT

public:
    explicit PastedPath(MapSession& session);

    const QString& text() const { return m_text; }

    void setText(const QString& text);

    /// Empty: whichever fits best.
    std::optional<PathStyle> style() const { return m_style; }

    void setStyle(std::optional<PathStyle> style);

    /// It is, or begins with, a recognition route.
    bool scans() const { return m_scans; }

    void setScans(bool scans);

    /// Takes the letters of the tab's path, to be edited.
    void takeShownPath();

    const Expected<PathReading>& reading() const { return m_reading; }

    bool holdsWork() const override { return !m_text.isEmpty(); }

    bool isShown() const;

    /// Puts it on the timeline, at the step where it fails.
    void show();

signals:
    void changed();

private:
    void read();

    MapSession& m_session;
    QString m_text;
    std::optional<PathStyle> m_style;
    bool m_scans = false;
    bool m_shownLast = false;
    Expected<PathReading> m_reading = Failure{};
    std::optional<PlayedPath> m_played;
};

} // namespace sokoscope
