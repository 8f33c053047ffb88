#pragma once

#include "features/manual/manual_pages.h"

#include <QTextBrowser>

namespace sokoscope {

/// One page of the manual at a time, with its links, the way back, and the matches of a search.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(Language language, QWidget* parent = nullptr);

    /// Where it was last sent.
    ManualPlace place() const { return m_visits.isEmpty() ? ManualPlace() : m_visits[m_visit].place; }

    void open(const ManualPlace& place);

    // QTextBrowser's own history knows nothing of sections or twins.
    void backward() override { moveInHistory(-1); }

    void forward() override { moveInHistory(1); }

    /// Marks every match on this page and on later ones, and shows the nearest. Empty ends the search.
    void search(const QString& wanted);

    /// Goes that many matches on, and round the ends.
    void stepThroughMatches(int steps);

    int matchCount() const { return static_cast<int>(m_matches.size()); }

    int currentMatch() const { return m_match; }

signals:
    void placeChanged();
    void matchesChanged();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Visit {
        ManualPlace place;
        int top = 0; ///< The position of the text at the top of the view, when it was left.
    };

    void follow(const QUrl& link);
    void moveInHistory(int steps);
    void showVisit();
    void load();
    int topPosition() const;
    void scrollTo(int position);
    void showMatch();
    void mark();

    Language m_language;
    QList<Visit> m_visits;
    int m_visit = 0;
    QString m_loadedFile;
    QString m_wanted;
    QList<int> m_matches;
    int m_match = 0;
};

} // namespace sokoscope
