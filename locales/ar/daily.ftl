
daily-question = من يأخذ الحجر الأخير يفوز. *أوجد الحركة الرابحة الوحيدة.* لديك محاولة واحدة.
    .misere = هذه المرة، *من يأخذ الحجر الأخير يخسر.* أوجد الحركة الرابحة الوحيدة.
daily-right = *صحيح:* { $winning }.
daily-wrong = *ليس هذه المرة.* حركتك: { $played }. والحركة الرابحة: { $winning }.
daily-leaves-twins = بهذا تبقى كومتان في كل منهما { $size }، فيمكنك تقليد كل رد.
    .all = بهذا يصير لكل كومة توأم، فيمكنك تقليد كل رد.
daily-leaves-singles =
    { $count ->
        [1] بهذا يبقى حجر واحد، ولا بد أن يأخذه خصمك.
       *[other] بهذا تبقى أحجار منفردة عددها { $count }. العدد فردي، فالحجر الأخير من نصيب خصمك.
    }
daily-leaves-pairs = بهذا يصير لكل 1 في الأعمدة شريك: { $equation }.
daily-see-result = عرض النتيجة
daily-mark = اللغز { $number }
    .right = اللغز { $number }: صحيح
    .wrong = اللغز { $number }: خطأ

daily-score = أصبت في { $score } من { $all }
daily-streak =
    { $streak ->
        [one] سلسلتك اليومية: يوم واحد
        [two] سلسلتك اليومية: يومان
        [few] سلسلتك اليومية: { $streak } أيام
        [many] سلسلتك اليومية: { $streak } يومًا
       *[other] سلسلتك اليومية: { $streak } يوم
    }
daily-tomorrow = تصل خمسة ألغاز جديدة في منتصف الليل. أجب عنها كلها، صوابًا أو خطأً، لتحافظ على سلسلتك.
daily-late = الألغاز التي تُحلّ بعد يومها لا تُحسب في السلسلة.
daily-early = الألغاز التي تُحلّ قبل يومها لا تُحسب في السلسلة.
    .replay = إعادة حلّها من أجل السلسلة
daily-go-to-today = إلى خماسية اليوم
daily-finish-yesterday = إكمال خماسية الأمس
daily-share = خماسية اليوم من Nimsum، بتاريخ { $date }
    .score = { $marks } ({ $score } من { $all })
    .button = مشاركة النتيجة
