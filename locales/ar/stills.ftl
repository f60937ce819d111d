## A still picture's alt text

still-game = { $title }. { $position }
still-total = { $label }: { $total }.
still-columns = مجموع نيم في أعمدة ثنائية: { $equation }.
still-pairs = مجموع نيم، والحزم المتساوية ملغاة أزواجًا: { $equation }.
still-trace = البحث عن الحركات الرابحة، كومة بعد كومة: { $equation }.
still-truth-table = جدول الحقيقة لعملية XOR: { $equations }.
still-positions = { $caption } { $lines }.
still-position = { $position }: { $verdict }
still-replay =
    { $count ->
        [1] جدول يعرض الحركة الوحيدة في الجولة.
        [2] جدول يعرض حركتَي الجولة.
       *[other] جدول يعرض حركات الجولة، وعددها { $count }.
    }

## In a still, and in its table

still-left-over = المتبقي: { $total }
    .labelled = { $label }: { $total }
still-column =
    .name = الاسم
    .number = العدد
    .heap = الكومة
    .in-bundles = الحزم
    .no-twin = بلا توأم
    .size = الحجم
    .part = الجزء
    .value = القيمة
    .position = الوضع
    .caption = التعليق
    .bundles = الحزم
    .left-over = المتبقي
still-menu = صورة أو جدول

## Saving and copying

still-save =
    .svg = حفظ بصيغة SVG
    .png = حفظ بصيغة PNG
still-copy = نسخ بصيغة Markdown
still-saved = تم الحفظ. وهذا نصها البديل:
still-copy-by-hand = الحافظة محظورة. انسخ الجدول من هنا:
still-no-png = لم يستطع المتصفح إنشاء ملف PNG: الصورة كبيرة جدًا، أو هذا الموقع يمنع ذلك. احفظها بصيغة SVG.
still-none = ليس للدرس صورة ثابتة.
