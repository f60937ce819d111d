## Widgets

widget-title =
    .game = العب نيم
    .replay = جولة نيم، حركة بحركة
    .table = جدول أوضاع في نيم
    .sum = استكشف مجموع نيم
    .question = أجب عن هذا السؤال
    .lesson = درس في نيم: { $lesson }

## The Embed page

embed-about = جهّز أداة لموقعك. سيرى قرّاؤك ما تراه تمامًا.
embed-example = قراءة تدوينة نموذجية
embed-kit = تنزيل ملفات الموقع
embed-settings = إعدادات الأداة
embed-preview = معاينة
embed-theme = مظهر الأداة
    .auto = حسب القارئ
    .page = حسب الصفحة
    .light = فاتح دائمًا
    .dark = داكن دائمًا
embed-computer-waits = سيلعب { $name } حين يرى القارئ اللعبة.
    .move = دعه يلعب
embed-moves =
    { $count ->
        [1] يبدأ القرّاء بعد هذه الحركة.
        [2] يبدأ القرّاء بعد هاتين الحركتين.
       *[other] يبدأ القرّاء بعد هذه الحركات، وعددها { $count }.
    }
    .drop = مسح الحركات
embed-controls = أزرار التحكم
embed-captions = التعليقات، سطر لكل حركة
embed-set-aside = وُضعت هذه التعليقات جانبًا لأن حركاتها تغيّرت.
    .line = الحركة { $number }، { $mv }: { $caption }
    .put-back = إعادتها
embed-players = اللاعبان، وبينهما فاصلة
embed-wording = صياغتك للسؤال، إن شئت
embed-choose-reading = اختر كيف تُقرأ الأكوام.
embed-replay-at = يبدأ القرّاء بعد الحركة { $at }.
    .rewind = البدء من أول الجولة
embed-game = اللعبة
embed-misere = المعكوسة
embed-positions = الأوضاع، مثل 1-2-3, n-n-m-m
embed-labels = تسميات الصفوف
embed-highlight = إبراز
embed-heaps = الأكوام
embed-view = العرض
    .columns = أعمدة
    .pairs = أزواج ملغاة
    .moves = الحركات الرابحة
    .heaps = الأحجار
    .inline = داخل جملة
    .truth-table = جدول الحقيقة
embed-hide-sum = إخفاء المجموع

embed-snippet = كود التضمين
embed-format = ما يقبله موقعك
    .script = السكربتات
    .iframe = إطار iframe فقط
    .jsx = إطار iframe في JSX
    .link = الروابط فقط
embed-script-line = سطر السكربت، مرة في كل مقال
embed-fallback = جدول بديل
embed-folder = مكان الملفات
embed-copy = نسخ الكود
embed-too-long = هذا أكثر مما يتسع له كود التضمين، وسعته 8 كيلوبايت. قلّل الأكوام أو الحركات أو الكلمات.
embed-local = هذا عنوان محلي لا يصل إليه قرّاؤك. فكّ ضغط ملفات الموقع في موقعك، ثم اكتب عنوانها هنا.
embed-needs-cors = إذا كانت تدوينتك في موقع غير هذا، فعلى خادم الملفات أن يرسل الترويسة «Access-Control-Allow-Origin» بالقيمة «*». أما إطار iframe فلا يحتاج إلى ترويسة.
folder-missing = اكتب عنوان المجلد الذي ستوضع فيه الملفات، مثل /nim.
folder-not-an-address = النص «{ $text }» ليس عنوانًا. ابدأه بـ https:// أو، لمجلد في الموقع نفسه، بالرمز / وحده.
folder-has-no-site = العنوان «{ $text }» ليس فيه اسم موقع بعد //.
folder-has-query = العنوان «{ $text }» فيه الرمز ? أو الرمز #. اكتب عنوان المجلد وحده.
