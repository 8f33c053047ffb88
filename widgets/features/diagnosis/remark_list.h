#pragma once

#include "text/diagnosis/remarks.h"

#include <QListWidget>

namespace sokoscope {

/// The findings of a diagnosis as wrapped sentences, each behind a bar in the colour of its kind.
class RemarkList : public QListWidget {
    Q_OBJECT

public:
    explicit RemarkList(QWidget* parent = nullptr);

    /// Rows that stay keep their selection.
    void setRemarks(const QList<PathRemark>& remarks);

    /// Null if none is selected.
    const PathRemark* chosenRemark() const;

    QSize minimumSizeHint() const override { return {120, 56}; }

signals:
    void remarkChosen(const sokoscope::PathRemark& remark);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void announceChoice();

    QList<PathRemark> m_remarks;
};

} // namespace sokoscope
