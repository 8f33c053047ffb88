#pragma once

#include "rules/random.h"
#include "window_support/window_fixture.h"

#include <QHash>
#include <QTimer>

namespace sokoscope::test {

/// Uses a window at random, by real events and actions. The seed fixes its choices, but not when workers end.
class Monkey {
public:
    Monkey(WindowFixture& app, std::uint64_t seed);

    /// Does one thing, and says what.
    QString act();

    /// Undoes every edit of the current tab. False if that does not give what the tab began with.
    [[nodiscard]] bool undoesToTheStart();

private:
    template <class List>
    auto anyOf(const List& list) {
        return *(std::begin(list) + m_random.below(static_cast<int>(std::size(list))));
    }

    bool oneIn(int count) { return m_random.below(count) == 0; }

    Cell anyCell();
    QString trigger(const QString& actionId);
    QString triggerAny();
    QString openMap();
    QString switchTab();
    QString edit();
    QString undo();
    QString pressKey();
    QString pastePath();
    QString scrub();
    QString usePanel();
    void answerDialog();

    WindowFixture& m_app;
    Random m_random;
    QHash<const Tab*, QByteArray> m_firstContents;
    QTimer m_dialogPoll;
};

} // namespace sokoscope::test
