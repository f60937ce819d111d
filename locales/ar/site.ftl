window-title = { $page } · Nimsum
pages = الصفحات
page-play = لعب
page-ladder = السلّم
page-daily = اليوم
page-learn = تعلّم
page-practice = تدريب
page-assignment = واجب
page-teach = تدريس
page-analyze = تحليل
page-embed = تضمين
page-figure = الشكل
menu = القائمة
sound = الصوت
full-screen = ملء الشاشة
leave-full-screen = إنهاء ملء الشاشة
theme = المظهر
theme-auto = تلقائي
theme-light = فاتح
theme-dark = داكن
language = اللغة
    .model-made = الترجمات من إعداد نموذج ذكاء اصطناعي، ولم يراجعها أهل اللغة.
    .failed = تعذّر تحميل هذه اللغة. تحقّق من اتصالك، ثم أعد تحميل الصفحة.
way-to-ladder = الفوز على نيماترون بلا تلميحات
way-to-daily = خماسية اليوم
    .fresh = خمسة ألغاز، ولكل لغز محاولة.
    .done = أنجزت { $done } من { $all }.
    .streak =
        { $streak ->
            [one] السلسلة: يوم واحد.
            [two] السلسلة: يومان.
            [few] السلسلة: { $streak } أيام.
            [many] السلسلة: { $streak } يومًا.
           *[other] السلسلة: { $streak } يوم.
        }
way-to-course = تعلّم السر
    .about = سبعة دروس قصيرة، من الأزواج إلى XOR.
part-loading = جارٍ التحميل…
part-failed = تعذّر التحميل. تحقّق من اتصالك وحاول مجددًا، أو أعد تحميل الصفحة.

bad-link = في هذا الرابط مشكلة
    .correct = صحّح «{ $field }» أو امسحه
    .retry = محاولة أخرى
    .leave = إلى اللعبة الأساسية

back = رجوع
next = التالي
done = تم
close = إغلاق
step-of = { $step } من { $count }
copy = نسخ
copy-link = نسخ الرابط
copied = تم النسخ.
clipboard-blocked = الحافظة محظورة. حدّد النص وانسخه.

progress = التقدّم
    .steps = الخطوات المنجزة: { $done } من { $all }
    .stars = نجوم السلّم: { $stars }
    .about = يُحفظ تقدّمك في هذا المتصفح فقط، أو في هذا التطبيق إن فتحت Nimsum من الشاشة الرئيسية، وقد يمحوه المتصفح. احفظه في ملف كي لا يضيع، أو لتنقله إلى مكان آخر.
progress-not-kept = مساحة التخزين في هذا المتصفح ممتلئة أو محظورة، فسيضيع تقدّمك عند إغلاق الصفحة. لحفظه في ملف، اختر «التقدّم» من القائمة.

worksheet-print = طباعة

qr = رمز QR
    .named = رمز QR: { $title }
qr-this-page = رمز QR لهذه الصفحة
qr-too-long = هذا الرابط أطول من أن يتسع له رمز QR. انسخه بدلًا من ذلك.
reach-this-computer = هذا العنوان يعمل على هذا الحاسوب فقط، فلا يستطيع الآخرون فتحه. ضع Nimsum على موقع ويب أولًا.
reach-this-network = هذا العنوان يعمل على هذه الشبكة فقط. تأكد أن الأجهزة الأخرى متصلة بها.
