FROM gcr.io/dataflow-templates-base/python312-template-launcher-base
ARG APP=/orders
WORKDIR ${APP}
COPY main.py requirements.txt ./
ENV FLEX_TEMPLATE_PYTHON_PY_FILE=${APP}/main.py \
    FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE=${APP}/requirements.txt
RUN pip install -r requirements.txt
USER app
ENTRYPOINT ["python", "main.py"]
