#pragma once

#include "formats/robot_file.h"

#include <QObject>

namespace sokoscope {

class Documents;

/// The built-in robots and then the user's own, which are remembered. Choosing one gives it to every map.
class RobotList : public QObject {
    Q_OBJECT

public:
    static constexpr int builtInCount = 3;

    RobotList(const Documents& documents, QObject* parent);

    const QList<NamedRobot>& robots() const { return m_robots; }

    /// That of the map in front. Empty if it is none of these, as in a finding of an earlier duel.
    std::optional<int> chosenIndex() const;

    bool isOwnChosen() const { return chosenIndex() >= builtInCount; }

    /// Its name is empty if it is not listed.
    NamedRobot chosen() const;

    void choose(int index);

    /// Chooses it. Unless it is listed, it is added, under a name that no other has. Without a name, any
    /// robot with its figures will do.
    void adopt(NamedRobot robot);

    /// Changes the chosen one. A built-in robot stays as it is, and the user gets a changed copy.
    void edit(NamedRobot robot);

    /// The built-in one of its kind takes its place.
    void removeChosen();

signals:
    void changed();

private:
    std::optional<int> indexOf(const RobotProfile& profile) const;
    int add(NamedRobot robot);
    QString unusedName(const QString& wanted) const;

    const Documents& m_documents;
    QList<NamedRobot> m_robots;
    int m_lastChosen = 0; ///< Tells robots with the same figures apart.
};

} // namespace sokoscope
