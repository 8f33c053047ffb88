#pragma once

#include "document/job_runner.h"
#include "tasks/sets/level_generator.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QPushButton;
class QSpinBox;

namespace sokoscope {

class RunStatus;
class SetTab;

/// Asks for each level's time, generates the levels, and puts them into the set as one edit.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    /// With a place, it is for that level alone. Without, the missing levels are ticked, or else all.
    GenerateDialog(SetTab& tab, std::optional<int> place);

    /// While it generates, this only stops that.
    void reject() override;

private:
    struct Row {
        int place;
        QCheckBox* wanted;
        QComboBox* kind;
        QSpinBox* boxes;
        QSpinBox* bombs;
        QSpinBox* seconds;
    };

    QWidget* makeForm(std::optional<int> place);
    void addRow(QGridLayout& grid, const LevelOrder& order, bool wanted);
    std::vector<LevelOrder> orders() const;
    void refresh();
    void start();
    void finish(const std::vector<LevelOrder>& orders,
                const std::vector<std::optional<GeneratedLevel>>& levels);

    SetTab& m_tab;
    std::vector<Row> m_rows;
    QWidget* m_form = nullptr;
    QSpinBox* m_seed = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_cancel = nullptr;
    RunStatus* m_status;
    JobRunner m_job;
};

} // namespace sokoscope
