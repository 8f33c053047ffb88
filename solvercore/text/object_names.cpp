#include "text/object_names.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <atomic>

namespace sokoscope {

namespace {

struct ObjectNames {
    Q_DECLARE_TR_FUNCTIONS(ObjectNames)
};

std::atomic<ObjectNaming> objectNaming = ObjectNaming::Numbers;

QString nameCountedFrom(char first, int number) {
    return objectNaming == ObjectNaming::Numbers ? QString::number(number) : QString(QChar(first + number));
}

} // namespace

void setObjectNaming(ObjectNaming naming) {
    objectNaming = naming;
}

QString boxName(int number) {
    return nameCountedFrom('A', number);
}

QString exitName(int number) {
    return nameCountedFrom('P', number);
}

QString bombName(int number) {
    return nameCountedFrom('a', number);
}

QString targetName(TargetKind kind, int number) {
    return kind == TargetKind::Box ? boxName(number) : exitName(number);
}

QString targetText(TargetKind kind, int number) {
    return (kind == TargetKind::Box ? ObjectNames::tr("box %1") : ObjectNames::tr("exit %1"))
        .arg(targetName(kind, number));
}

QString bombText(int number) {
    return ObjectNames::tr("bomb %1").arg(bombName(number));
}

QString withNamesUnbroken(QString text) {
    static const QRegularExpression space(R"( (?=[A-Z]\b|[a-j]$|\d+\)))");
    return text.replace(space, QChar(QChar::Nbsp));
}

} // namespace sokoscope
